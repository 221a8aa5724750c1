// A bundle's bytes and its seal. `docs/handover.md` gives the format.

import type { Change } from "../../rules/changes";
import { isChange } from "../../rules/reading";
import { isId } from "../../rules/shapes";

const VERSION = 1;
/** The server's own limit, after inflating. */
const MAX_INFLATED = 2 ** 20;
const MAX_STORED_BLOCK = 0xffff;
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

export type Problem =
  | "foreign"
  | "damaged"
  | "oversized"
  | "newer"
  | "oldBrowser"
  | "cannotSeal"
  | "otherGame"
  | "otherCharacter"
  | "forReferee"
  | "withdrawn";

/** Why a hand-over goes no further. Nothing has been stored. */
export class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(problem);
  }
}

export interface Bundle {
  game: string;
  character: string;
  /** The character's changes and, when it is given, the game's. */
  changes: Change[];
}

/** Bytes travel as text with one byte a character, which is what `btoa` and QR codes take. */
export const toBytes = (binary: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(binary, (character) => character.charCodeAt(0));

export const toBinary = (bytes: ArrayLike<number>): string =>
  Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");

export const base64url = (binary: string): string =>
  btoa(binary).replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");

/** Old browsers cannot compress, but DEFLATE allows blocks that are only stored. */
function storedBlocks(rest: Uint8Array): string {
  const size = Math.min(rest.length, MAX_STORED_BLOCK);
  const last = size === rest.length;
  const header = new Uint8Array([+last, size, size >> 8, ~size, ~size >> 8]);
  const block = toBinary(header) + toBinary(rest.subarray(0, size));
  return last ? block : block + storedBlocks(rest.subarray(size));
}

function limited(binary: string): string {
  if (binary.length > MAX_INFLATED) throw new Refusal("oversized");
  return binary;
}

async function drain(stream: ReadableStream<Uint8Array>): Promise<string> {
  const reader = stream.getReader();
  let binary = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    binary = limited(binary + toBinary(part.value));
  }
  return binary;
}

function filter(bytes: Uint8Array<ArrayBuffer>, way: "CompressionStream" | "DecompressionStream") {
  try {
    return drain(new Blob([bytes]).stream().pipeThrough(new globalThis[way]("deflate-raw")));
  } catch {
    return undefined;
  }
}

const toRow = ({ id, kind, device, at, order, data }: Change) =>
  [id, kind, device, at, order - at, data] as const;

export async function pack({ game, character, changes }: Bundle): Promise<string> {
  const r = changes.filter((change) => change.character).map(toRow);
  const s = changes.filter((change) => !change.character).map(toRow);
  const content = { g: game, c: character, r, s: s.length ? s : undefined };
  const json = limited(toBinary(new TextEncoder().encode(JSON.stringify(content))));
  const short = toBytes(
    PHRASES.reduce((text, phrase, rank) => text.replaceAll(phrase, toBinary([rank])), json),
  );
  return toBinary([VERSION]) + (await (filter(short, "CompressionStream") ?? storedBlocks(short)));
}

const fromRow =
  (character: string | null) =>
  ([id, kind, device, at, lead, data]: ReturnType<typeof toRow>) => {
    const role = id[0] === "r" ? "referee" : "player";
    return { id, character, kind, role, device, at, order: at + lead, data };
  };

/** The whole bundle is checked before any of it is used. Throws a `Refusal`. */
export async function unpack(binary: string): Promise<Bundle> {
  const version = binary.charCodeAt(0);
  if (version !== VERSION) throw new Refusal(version > VERSION ? "newer" : "damaged");
  const inflated = filter(toBytes(binary.slice(1)), "DecompressionStream");
  if (!inflated) throw new Refusal("oldBrowser");
  try {
    const whole = PHRASES.reduce(
      (text, phrase, rank) => limited(text.replaceAll(toBinary([rank]), phrase)),
      await inflated,
    );
    const json = new TextDecoder("utf-8", { fatal: true }).decode(toBytes(whole));
    const { g: game, c: character, r, s = [] } = JSON.parse(json);
    const changes: unknown[] = [...r.map(fromRow(character)), ...s.map(fromRow(null))];
    if (isId(game) && isId(character) && changes.every(isChange)) {
      return { game, character, changes };
    }
  } catch (error) {
    if (error instanceof Refusal) throw error;
  }
  throw new Refusal("damaged");
}

/** Over the exact bytes: two programs may write the same JSON differently. */
export async function sealOf(binary: string, refereeCode: string): Promise<string> {
  const { subtle } = crypto;
  if (!subtle) throw new Refusal("cannotSeal");
  const hmac = { name: "HMAC", hash: "SHA-256" };
  const key = await subtle.importKey("raw", toBytes(refereeCode), hmac, false, ["sign"]);
  return toBinary(new Uint8Array(await subtle.sign(hmac, key, toBytes(binary)), 0, SEAL_BYTES));
}
