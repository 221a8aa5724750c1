// Bytes travel as text with one byte a character, which is what `btoa` and QR codes take.
import { Refusal } from "./refusal";

type Bytes = Uint8Array<ArrayBuffer>;

const MAX_STORED_BLOCK = 0xffff;
const ZLIB_HEADER = new Uint8Array([0x78, 0x9c]);

export const toBytes = (binary: string): Bytes =>
  Uint8Array.from(binary, (character) => character.charCodeAt(0));

export const toBinary = (bytes: ArrayLike<number>): string =>
  Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");

export const base64url = (binary: string): string =>
  btoa(binary).replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");

export const parseJson = (bytes: Bytes) =>
  JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));

/** Old browsers cannot compress, but DEFLATE allows blocks that are only stored. */
function storedBlocks(rest: Bytes): Bytes[] {
  const size = Math.min(rest.length, MAX_STORED_BLOCK);
  const last = size === rest.length;
  const header = new Uint8Array([+last, size, size >> 8, ~size, ~size >> 8]);
  return [header, rest.subarray(0, size), ...(last ? [] : storedBlocks(rest.subarray(size)))];
}

const joined = async (parts: Bytes[]) => new Uint8Array(await new Blob(parts).arrayBuffer());

async function drain(
  reader: Pick<ReadableStreamDefaultReader<Bytes>, "read">,
  limit = Infinity,
): Promise<Bytes> {
  const parts: Bytes[] = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > limit) throw new Refusal("oversized");
    parts.push(part.value);
  }
  return joined(parts);
}

function filter(bytes: Bytes, way: "CompressionStream" | "DecompressionStream") {
  try {
    return new Blob([bytes]).stream().pipeThrough(new globalThis[way]("deflate-raw")).getReader();
  } catch {
    return undefined;
  }
}

export function deflate(bytes: Bytes): Promise<Bytes> {
  const reader = filter(bytes, "CompressionStream");
  return reader ? drain(reader) : joined(storedBlocks(bytes));
}

/**
 * Chrome before 103 has only zlib streams, which end with a checksum that we lack. A wrong one,
 * written apart, fails only once all the rest is read. The caller's parser finds any real damage.
 */
function asZlib(bytes: Bytes) {
  if (!globalThis.DecompressionStream) throw new Refusal("oldBrowser");
  const { readable, writable } = new DecompressionStream("deflate");
  const [reader, writer] = [readable.getReader(), writable.getWriter()];
  for (const part of [ZLIB_HEADER, bytes, new Uint8Array(4)]) writer.write(part).catch(() => {});
  writer.close().catch(() => {});
  return { read: () => reader.read().catch(() => ({ done: true, value: undefined }) as const) };
}

/** Stops as soon as the result passes `limit` bytes. */
export function inflate(bytes: Bytes, limit: number): Promise<Bytes> {
  return drain(filter(bytes, "DecompressionStream") ?? asZlib(bytes), limit);
}
