// The routes that take the host code, and a file's upload in pieces.
import { type Call, call, hasStatus, type Link, read } from "./sync/server";

export interface GameCodes {
  game: string;
  name: string;
  referee_code: string | null;
}

export interface Restored {
  games: GameCodes[];
  left_out: number;
}

const PIECE = 2 ** 18;
/** A proxy may allow less than the server does. */
const SMALLEST_PIECE = 2 ** 14;

/** Call a route under `/api/v1/`. A header holds only ASCII, and a chosen code may hold more. */
export const callAsHost = (link: Link, code: string, path: string, options: Call = {}) =>
  call(link, path, options, encodeURIComponent(code.trim()));

export const replyOf = async <T>(response: Promise<Response>): Promise<T> =>
  read<T>(await response, (reply) => typeof reply === "object");

/** The same for the same file, even after a restart: its size, and a hash of its two ends. */
async function nameOf(file: Blob): Promise<string> {
  const ends = await new Blob([file.slice(0, PIECE), file.slice(-PIECE)]).arrayBuffer();
  const hash = new Uint8Array(ends).reduce((sum, byte) => (sum * 257 + byte) % 2 ** 44, 0);
  return `file-${file.size}-${hash}`;
}

/** Send what the server lacks of a file. Returns the name under which it can be restored. */
export async function upload(
  link: Link,
  code: string,
  file: Blob,
  onProgress: (share: number) => void,
): Promise<string> {
  const name = await nameOf(file);
  const send = async (offset: number, size: number) => {
    const piece = { method: "PUT", body: file.slice(offset, offset + size) };
    const response = callAsHost(link, code, `host/uploads/${name}/${offset}`, piece);
    return (await replyOf<{ received: number }>(response)).received;
  };
  let [received, size] = [await send(0, 0), PIECE];
  while (received < file.size) {
    onProgress(received / file.size);
    try {
      received = await send(received, size);
    } catch (error) {
      if (!hasStatus(error, 413) || size <= SMALLEST_PIECE) throw error;
      size /= 2;
    }
  }
  return name;
}
