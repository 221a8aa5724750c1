// A payload is a seal and then a bundle. It travels in numbered frames, or as text.
import { base64url, Refusal, toBinary, toBytes } from "./bundle";

/** No UTF-8 text starts with this byte, so no link or word is taken for a frame. */
const MARK = 0xbe;
const VERSION = 1;
const HEADER = 10;
/** Larger codes are read much less often by a shaky camera. */
const FRAME_BYTES = 300;
const MAX_FRAMES = 1000;
/** How many payloads may be half read at once, as when several phones are in view. */
const MAX_PAYLOADS = 4;

export const FRAME_MS = 200;
/** The largest payload that is a still code. */
export const ROOM = FRAME_BYTES - HEADER;
export const MAX_TEXT = 2 ** 20;

function crc32(binary: string): number {
  let crc = -1;
  for (const byte of toBytes(binary)) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

/** The frames are of equal size, so none is denser than it needs to be. */
export function toFrames(payload: string, count = Math.ceil(payload.length / ROOM)): string[] {
  if (payload.length > MAX_FRAMES * ROOM) throw new Refusal("oversized");
  const crc = crc32(payload);
  const cut = (index: number) => Math.floor((payload.length * index) / count);
  return Array.from({ length: count }, (_, index) => {
    const numbers = [crc >> 24, crc >> 16, crc >> 8, crc, index >> 8, index, count >> 8, count];
    const header = toBinary(new Uint8Array([MARK, VERSION, ...numbers]));
    return header + payload.slice(cut(index), cut(index + 1));
  });
}

export const toText = (payload: string): string =>
  `BESACE:${base64url(toFrames(payload, 1).join())}:`;

/** The frame in a pasted text or a file, if any, whatever was wrapped around it or through it. */
export function frameIn(text: string): string | undefined {
  if (text.length > MAX_TEXT) throw new Refusal("oversized");
  // The NULs are those of a file stored as UTF-16, and `>` starts a quoted line.
  const found = /BESACE:([^:]*)/.exec(text.replace(/[\s\0>\p{Cf}]/gu, ""))?.[1];
  try {
    return found && atob(found.replace(/-/g, "+").replace(/_/g, "/"));
  } catch {
    throw new Refusal("damaged");
  }
}

export interface Progress {
  read: number;
  count: number;
  /** Once every frame is in. */
  payload?: string;
}

/** Takes frames in any order, of several payloads at once. */
export class Collector {
  private payloads = new Map<string, Map<number, string>>();

  /** Throws a `Refusal`. */
  add(frame: string): Progress {
    if (frame.charCodeAt(0) !== MARK) throw new Refusal("foreign");
    if (frame.charCodeAt(1) > VERSION) throw new Refusal("newer");
    if (frame.length <= HEADER) throw new Refusal("damaged");
    const header = new DataView(toBytes(frame.slice(0, HEADER)).buffer);
    const [crc, index, count] = [header.getUint32(2), header.getUint16(6), header.getUint16(8)];
    if ((frame.length - HEADER) * count > MAX_FRAMES * ROOM || count > MAX_FRAMES) {
      throw new Refusal("oversized");
    }
    if (header.getUint8(1) !== VERSION || index >= count) throw new Refusal("damaged");

    const key = `${crc} ${count}`;
    const parts = this.payloads.get(key) ?? new Map<number, string>();
    this.payloads.delete(key);
    this.payloads = new Map([...this.payloads].slice(1 - MAX_PAYLOADS));
    this.payloads.set(key, parts.set(index, frame.slice(HEADER)));
    if (parts.size < count) return { read: parts.size, count };

    const payload = Array.from({ length: count }, (_, each) => parts.get(each)).join("");
    if (crc32(payload) === crc) return { read: count, count, payload };
    parts.clear();
    throw new Refusal("damaged");
  }
}
