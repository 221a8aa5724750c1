// Bytes travel as text with one byte a character, which is what `btoa` and QR codes take.
import { Deflate, deflateSync, Inflate } from "fflate";
import { Refusal } from "./refusal";

export type Bytes = Uint8Array<ArrayBuffer>;

/** DEFLATE expands about a thousandfold at most, so one step overshoots a limit by 4 MB. */
const STEP_BYTES = 4096;
/** No block is this long. Bytes that give nothing pile up in fflate, which copies them at each step. */
const MAX_IDLE_BYTES = 2 ** 17;
const MAX_PARTS = 64;
/** Whole groups of base 64, both ways. */
const PIECE = 12_000;

export function toBytes(binary: string): Bytes {
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** Of a file, a piece at a time, so that each step leaves no copy of the whole behind. */
function inPieces<T extends string | Uint8Array | number[]>(
  whole: T,
  convert: (piece: T) => string,
) {
  const pieces: string[] = [];
  for (let at = 0; at < whole.length; at += PIECE)
    pieces.push(convert(whole.slice(at, at + PIECE) as T));
  return pieces.join("");
}

export const toBinary = (bytes: Uint8Array | number[]): string =>
  inPieces(bytes, (piece) => String.fromCharCode.apply(null, piece as number[]));

export const base64url = (binary: string): string =>
  inPieces(binary, (piece) =>
    btoa(piece).replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, ""),
  );

export const fromBase64url = (text: string): string =>
  inPieces(text, (piece) => atob(piece.replace(/-/g, "+").replace(/_/g, "/")));

export const parseJson = (bytes: Bytes) =>
  JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));

export const deflate = (bytes: Bytes): Bytes => deflateSync(bytes) as Bytes;

/** A text that is never whole in memory, deflated. It is refused past `limit` bytes. */
export async function deflateAll(texts: AsyncIterable<string>, limit: number): Promise<Blob> {
  const parts: Bytes[] = [];
  const stream = new Deflate((part) => parts.push(part as Bytes));
  let size = 0;
  for await (const text of texts) {
    const bytes = new TextEncoder().encode(text);
    size += bytes.length;
    if (size > limit) throw new Refusal("oversized");
    stream.push(bytes);
  }
  stream.push(new Uint8Array(), true);
  return new Blob(parts);
}

/** Stops as soon as the result passes `limit` bytes. */
export async function inflate(bytes: Bytes, limit: number): Promise<Bytes> {
  let parts: BlobPart[] = [];
  let size = 0;
  let idle = 0;
  const stream = new Inflate((part) => {
    size += part.length;
    if (size > limit) throw new Refusal("oversized");
    idle = part.length ? 0 : idle + STEP_BYTES;
    if (idle > MAX_IDLE_BYTES) throw new Refusal("damaged");
    // The browser keeps a Blob outside the tab.
    if (parts.push(part as Bytes) > MAX_PARTS) parts = [new Blob(parts)];
  });
  for (let start = 0; start < bytes.length; start += STEP_BYTES) {
    stream.push(bytes.subarray(start, start + STEP_BYTES), start + STEP_BYTES >= bytes.length);
  }
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}
