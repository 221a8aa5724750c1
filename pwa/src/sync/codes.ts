// Join codes, as people type them and as a referee's phone holds them.
import { type Change, ofKind } from "../rules/changes";
import { compare } from "../rules/history";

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
  const codes = ofKind(changes, "code").sort((a, b) => compare(b, a));
  const replaced = new Set(codes.flatMap(({ data }) => data.replaces ?? []));
  const referees = codes.filter(({ data }) => data.grants === "referee");
  return {
    all: referees.map(({ data }) => data.code),
    live: referees.filter(({ id }) => !replaced.has(id)).map(({ data }) => data.code),
  };
}

/** In groups of four, as on a card. */
export const groupedCode = (code: string): string => code.replace(/.{4}(?=.)/g, "$&-");
