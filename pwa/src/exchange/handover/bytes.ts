// Bytes travel as text with one byte a character, which is what `btoa` and QR codes take.
import { deflateSync, Inflate } from "fflate";
import { Refusal } from "./refusal";

type Bytes = Uint8Array<ArrayBuffer>;

/** DEFLATE expands about a thousandfold at most, so one step overshoots a limit by 4 MB. */
const STEP_BYTES = 4096;
/** No block is this long. Bytes that give nothing pile up in fflate, which copies them at each step. */
const MAX_IDLE_BYTES = 2 ** 17;

export const toBytes = (binary: string): Bytes =>
  Uint8Array.from(binary, (character) => character.charCodeAt(0));

export const toBinary = (bytes: ArrayLike<number>): string =>
  Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");

export const base64url = (binary: string): string =>
  btoa(binary).replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");

export const fromBase64url = (text: string): string =>
  atob(text.replace(/-/g, "+").replace(/_/g, "/"));

export const parseJson = (bytes: Bytes) =>
  JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));

export const deflate = (bytes: Bytes): Bytes => deflateSync(bytes) as Bytes;

/** Stops as soon as the result passes `limit` bytes. */
export async function inflate(bytes: Bytes, limit: number): Promise<Bytes> {
  const parts: Bytes[] = [];
  let size = 0;
  let idle = 0;
  const stream = new Inflate((part) => {
    size += part.length;
    if (size > limit) throw new Refusal("oversized");
    idle = part.length ? 0 : idle + STEP_BYTES;
    if (idle > MAX_IDLE_BYTES) throw new Refusal("damaged");
    parts.push(part as Bytes);
  });
  for (let start = 0; start < bytes.length; start += STEP_BYTES) {
    stream.push(bytes.subarray(start, start + STEP_BYTES), start + STEP_BYTES >= bytes.length);
  }
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}
