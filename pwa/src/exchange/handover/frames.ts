// A payload travels in numbered frames, or as text. `docs/handover.md` gives the formats.
import { base64url, fromBase64url, toBinary, toBytes } from "./bytes";
import { mix, unmix } from "./fountain";
import { Refusal } from "./refusal";

/** No UTF-8 text starts with this byte, so no link or word is taken for a frame. */
const MARK = 0xbe;
/** A frame's version says what it carries. Format 1 phones take a catch-up for a newer code. */
export const [BUNDLE, CATCH_UP] = [1, 2];
const HEADER = 10;
/** Larger codes are read much less often by a shaky camera. */
const FRAME_BYTES = 300;
const MAX_FRAMES = 1000;
/** How many payloads may be half read at once, as when several phones are in view. */
const MAX_PAYLOADS = 4;

export const FRAME_MS = 200;
/** The largest payload that is a still code. */
export const ROOM = FRAME_BYTES - HEADER;
/** The largest that moving codes carry. */
export const MAX_BYTES = MAX_FRAMES * ROOM;
export const MAX_TEXT = 2 ** 25;

export const frameCount = (bytes: number): number => Math.ceil(bytes / ROOM);

function crc32(binary: string): number {
  let crc = -1;
  for (let at = 0; at < binary.length; at++) {
    crc ^= binary.charCodeAt(at);
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

function header(version: number, crc: number, index: number, size: number): string {
  const numbers = [crc >> 24, crc >> 16, crc >> 8, crc, index >> 8, index, size >> 8, size];
  return toBinary(new Uint8Array([MARK, version, ...numbers]));
}

/** A bundle's frames are of equal size, so none is denser than it needs to be. */
export function toFrames(payload: string, count = frameCount(payload.length)): string[] {
  if (payload.length > MAX_BYTES) throw new Refusal("oversized");
  const crc = crc32(payload);
  const cut = (index: number) => Math.floor((payload.length * index) / count);
  return Array.from(
    { length: count },
    (_, index) => header(BUNDLE, crc, index, count) + payload.slice(cut(index), cut(index + 1)),
  );
}

/** Gives any frame of a catch-up of less than 64 KiB. They do not come round again. */
export function toFountain(payload: string): (tick: number) => string {
  const [crc, { length }] = [crc32(payload), payload];
  return (tick) =>
    header(CATCH_UP, crc, tick, length) + mix(payload, frameCount(length), tick & 0xffff);
}

export function toText(payload: string, version = BUNDLE): string {
  const frame =
    version === BUNDLE ? toFrames(payload, 1) : header(version, crc32(payload), 0, 0) + payload;
  const text = `BESACE:${base64url(`${frame}`)}:`;
  if (text.length > MAX_TEXT) throw new Refusal("oversized");
  return text;
}

/** The frame in a pasted text or a file, if any, whatever was wrapped around it or through it. */
export function frameIn(text: string): string | undefined {
  if (text.length > 2 * MAX_TEXT) throw new Refusal("oversized");
  // The NULs are those of a file stored as UTF-16, and `>` starts a quoted line.
  const found = /BESACE:([^:]*)/.exec(text.replace(/[\s\0>\p{Cf}]/gu, ""))?.[1];
  try {
    return found && fromBase64url(found);
  } catch {
    throw new Refusal("damaged");
  }
}

export interface Progress {
  version: number;
  read: number;
  count: number;
  /** Once enough frames are in. */
  payload?: string;
}

function readFrame(frame: string) {
  const version = frame.charCodeAt(1);
  if (frame.charCodeAt(0) !== MARK) throw new Refusal("foreign");
  if (version > CATCH_UP) throw new Refusal("newer");
  if (!version || frame.length <= HEADER) throw new Refusal("damaged");
  const view = new DataView(toBytes(frame.slice(0, HEADER)).buffer);
  const [crc, index, size] = [view.getUint32(2), view.getUint16(6), view.getUint16(8)];
  const part = frame.slice(HEADER);
  // A bundle's frame gives the number of frames. A catch-up's gives its bytes, or 0 if it is whole.
  const mixed = version === CATCH_UP && size > 0;
  const count = version === BUNDLE ? size : frameCount(size || 1);
  if (version === BUNDLE && (part.length * count > MAX_BYTES || count > MAX_FRAMES)) {
    throw new Refusal("oversized");
  }
  if (mixed ? part.length !== Math.ceil(size / count) : index >= count) {
    throw new Refusal("damaged");
  }
  return { version, crc, index, size, count, part, mixed };
}

/** Takes frames in any order, of several payloads at once. */
export class Collector {
  private payloads = new Map<string, Map<number, Uint8Array>>();

  /** Throws a `Refusal`. */
  add(frame: string): Progress {
    const { version, crc, index, size, count, part, mixed } = readFrame(frame);
    // A file is one frame, and too large to copy.
    if (count === 1 && !mixed && crc32(part) === crc)
      return { version, read: 1, count, payload: part };
    const key = `${version} ${crc} ${size}`;
    const parts = this.payloads.get(key) ?? new Map<number, Uint8Array>();
    this.payloads.delete(key);
    this.payloads = new Map([...this.payloads].slice(1 - MAX_PAYLOADS)).set(key, parts);
    if (mixed) unmix(parts, count, index, part);
    else parts.set(index, toBytes(part));
    if (parts.size < count) return { version, read: parts.size, count };

    const payload = Array.from({ length: count }, (_, each) =>
      toBinary(parts.get(each)?.subarray(mixed ? count : 0) ?? []),
    )
      .join("")
      .slice(0, mixed ? size : undefined);
    if (crc32(payload) === crc) return { version, read: count, count, payload };
    parts.clear();
    throw new Refusal("damaged");
  }
}
