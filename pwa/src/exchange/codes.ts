// Join codes, as people type them. A referee's phone makes and holds them, to show them offline.
import type { Data, Draft } from "../rules/changes";
import { type Change, ofKind } from "../rules/changes";
import { compare } from "../rules/history";
import { randomText } from "../store/random";

/** The code in what was typed, pasted or scanned (a code or a join link), or null. */
export function readCode(text: string): string | null {
  const code = (/#\/join\/([\w%-]*)/.exec(text)?.[1] ?? text)
    .toUpperCase()
    .replace(/%20|[\s\p{Pd}\p{Cf}]/gu, "")
    .replace(/O/g, "0")
    .replace(/[IL]/g, "1");
  return /^(?:[0-9A-HJKMNP-TV-Z]{4}){3,4}$/.test(code) ? code : null;
}

/** The referee codes among a game's changes, newest first. */
export function refereeCodes(changes: Change[]): { all: string[]; live: string[] } {
  const given = ofKind(changes, "code").filter(({ data }) => data.grants === "referee");
  const newestFirst = (codes: Change<"code">[]) =>
    codes.sort((a, b) => compare(b, a)).map(({ data }) => data.code);
  return { all: newestFirst(given), live: newestFirst(liveCodes(changes, "referee")) };
}

/** In groups of four, as on a card. */
export const groupedCode = (code: string): string => code.replace(/.{4}(?=.)/g, "$&-");

/** What one of the game's own codes gives. A character's code has none. */
export type Grant = Data["code"]["grants"];

const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/** Oldest first. There are several when two referees replaced the same code apart. */
export function liveCodes(changes: Change[], grants?: Grant): Change<"code">[] {
  const codes = ofKind(changes, "code").sort(compare);
  const replaced = new Set(codes.flatMap(({ data }) => data.replaces ?? []));
  return codes.filter(({ id, data }) => data.grants === grants && !replaced.has(id));
}

/** The code to hand out: a character's from its changes or, with `grants`, one of the game's. */
export const liveCode = (changes: Change[], grants?: Grant): string | undefined =>
  liveCodes(changes, grants).at(-1)?.data.code;

/** A new code, which replaces all the live ones among those changes. */
export function newCode(changes: Change[], grants?: Grant): Draft<"code"> {
  const code = randomText(grants === "referee" ? 16 : 12, ALPHABET);
  const replaces = liveCodes(changes, grants).map(({ id }) => id);
  return { kind: "code", data: { code, grants, replaces } };
}
