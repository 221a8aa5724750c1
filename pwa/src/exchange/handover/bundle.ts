// A bundle's bytes and its seal. `docs/handover.md` gives the format.

import type { Change } from "../../rules/changes";
import { isChange } from "../../rules/reading";
import { isId } from "../../rules/shapes";
import { deflate, inflate, parseJson, toBinary, toBytes } from "./bytes";
import { orDamaged, Refusal } from "./refusal";

/** The rows of the second may name their action. The first is written where it is enough. */
const VERSIONS = [1, 2] as const;
/** The server's own limit, after inflating. */
const MAX_INFLATED = 2 ** 20;
/**
 * Each stands as the byte of its rank, which JSON never holds: DEFLATE has nothing to find in one
 * short ruling. The list is part of the format, and is also in `besace_server/games/handover.py`.
 */
const PHRASES = (
  '{"g":" ","c":" ","r":[[" ","roll"," ","override"," ","adjust"," ","set"," {"event": ' +
  ',"danger":" \t \n ","score": ,"dice":[ \r ],"criticals": ,"outcome":" ' +
  ',"turn_seconds": ,"lethal": true false ,"countdown_face": ,"length":{"unit":" ","amount": ' +
  '"condition":" ,"reason":" failure success partial ,"pool":" "replaces":[ ,"effect":{"id":" ' +
  '],"field":"'
).split(" ");
export const SEAL_BYTES = 16;
/** In place of the seal, in what a player shows. */
export const NO_SEAL = "\0".repeat(SEAL_BYTES);

export interface Bundle {
  game: string;
  character: string;
  /** The character's changes and, when it is given, the game's. */
  changes: Change[];
  /** The `tally` of the sender's sheet, which tells the receiver whether it still lacks some. */
  held?: number[];
}

function limited(binary: string): string {
  if (binary.length > MAX_INFLATED) throw new Refusal("oversized");
  return binary;
}

export const toRow = ({ id, kind, device, at, order, data, action }: Change) =>
  [id, kind, device, at, order - at, data, ...(action ? [action] : [])] as const;

export async function pack({ game, character, changes, held }: Bundle): Promise<string> {
  const r = changes.filter((change) => change.character).map(toRow);
  const s = changes.filter((change) => !change.character).map(toRow);
  const content = { g: game, c: character, r, s: s.length ? s : undefined, n: held };
  const json = limited(toBinary(new TextEncoder().encode(JSON.stringify(content))));
  const short = toBytes(
    PHRASES.reduce((text, phrase, rank) => text.replaceAll(phrase, toBinary([rank])), json),
  );
  const version = VERSIONS[changes.some(({ action }) => action) ? 1 : 0];
  return toBinary([version]) + toBinary(deflate(short));
}

export const fromRow =
  (character: string | null) =>
  ([id, kind, device, at, lead, data, action]: ReturnType<typeof toRow>) => {
    const role = id[0] === "r" ? "referee" : "player";
    return {
      id,
      character,
      kind,
      role,
      device,
      at,
      order: at + lead,
      data,
      ...(action && { action }),
    };
  };

/** The whole bundle is checked before any of it is used. Throws a `Refusal`. */
export async function unpack(binary: string): Promise<Bundle> {
  const version = binary.charCodeAt(0);
  if (!VERSIONS.includes(version as 1))
    throw new Refusal(version > VERSIONS[1] ? "newer" : "damaged");
  return orDamaged(async () => {
    const whole = PHRASES.reduce(
      (text, phrase, rank) => limited(text.replaceAll(toBinary([rank]), phrase)),
      toBinary(await inflate(toBytes(binary.slice(1)), MAX_INFLATED)),
    );
    const { g: game, c: character, r, s = [], n = [] } = parseJson(toBytes(whole));
    const changes: unknown[] = [...r.map(fromRow(character)), ...s.map(fromRow(null))];
    if (!isId(game) || !isId(character) || !changes.every(isChange)) throw new Refusal("damaged");
    return { game, character, changes, held: n.map(Number) };
  });
}

/** Over the exact bytes: two programs may write the same JSON differently. */
export async function sealOf(binary: string, refereeCode: string): Promise<string> {
  const { subtle } = crypto;
  if (!subtle) throw new Refusal("cannotSeal");
  const hmac = { name: "HMAC", hash: "SHA-256" };
  const key = await subtle.importKey("raw", toBytes(refereeCode), hmac, false, ["sign"]);
  return toBinary(new Uint8Array(await subtle.sign(hmac, key, toBytes(binary)), 0, SEAL_BYTES));
}
