// A referee's phone mints and holds the codes, so that it can show and print them offline.
import { type Change, type Data, type Draft, ofKind } from "../../rules/changes";
import { compare } from "../../rules/history";
import { randomText } from "../../store/random";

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
export function mintCode(changes: Change[], grants?: Grant): Draft<"code"> {
  const code = randomText(grants === "referee" ? 16 : 12, ALPHABET);
  const replaces = liveCodes(changes, grants).map(({ id }) => id);
  return { kind: "code", data: { code, grants, replaces } };
}

/** The code is in the fragment, which a browser never sends. */
export const joinLink = (code: string): string => `${location.origin}/#/join/${code}`;
