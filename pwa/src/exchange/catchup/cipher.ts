// A catch-up's bytes: a clear header, then content that only the referee code opens.
import { isId } from "../../rules/shapes";
import { inflate, toBinary, toBytes } from "../handover/bytes";
import { Refusal } from "../handover/refusal";

/** Version 1 is the same, with no row that names its action. */
const VERSION = 2;
const NONCE_BYTES = 12;
export const MAX_INFLATED = 2 ** 27;

/** What anyone can read, so that a wrong game is told from a wrong code. */
export interface Label {
  game: string;
  /** The whole game, or only what the server has not acknowledged. */
  whole: boolean;
}

const headerOf = ({ game, whole }: Label, version = VERSION) =>
  toBinary([version, +whole, game.length]) + game;

/** A code is 80 random bits, so it needs no stretching. */
async function keyOf(code: string, game: string): Promise<CryptoKey> {
  const { subtle } = crypto;
  if (!subtle) throw new Refusal("cannotEncrypt");
  return subtle.deriveKey(
    { name: "HKDF", hash: "SHA-256", salt: toBytes(game), info: toBytes("besace catch-up") },
    await subtle.importKey("raw", toBytes(code), "HKDF", false, ["deriveKey"]),
    { name: "AES-GCM", length: 256 },
    false,
    ["encrypt", "decrypt"],
  );
}

export async function encrypt(label: Label, deflated: Blob, code: string): Promise<string> {
  const key = await keyOf(code, label.game);
  const [header, iv] = [headerOf(label), crypto.getRandomValues(new Uint8Array(NONCE_BYTES))];
  const cipher = { name: "AES-GCM", iv, additionalData: toBytes(header) };
  const secret = await crypto.subtle.encrypt(cipher, key, await deflated.arrayBuffer());
  return header + toBinary(iv) + toBinary(new Uint8Array(secret));
}

/** Throws a `Refusal`. */
export function labelOf(payload: string): Label {
  if (payload.charCodeAt(0) > VERSION) throw new Refusal("newer");
  const label = {
    game: payload.slice(3, 3 + payload.charCodeAt(2)),
    whole: !!payload.charCodeAt(1),
  };
  if (!isId(label.game) || !payload.startsWith(headerOf(label, payload.charCodeAt(0) || 1)))
    throw new Refusal("damaged");
  return label;
}

/** The content and the first of `codes` that opens it, if one does. */
export async function decrypt(payload: string, codes: string[]) {
  const label = labelOf(payload);
  const header = headerOf(label, payload.charCodeAt(0));
  const bytes = toBytes(payload.slice(header.length));
  const iv = bytes.subarray(0, NONCE_BYTES);
  const cipher = { name: "AES-GCM", iv, additionalData: toBytes(header) };
  for (const code of codes) {
    const key = await keyOf(code, label.game);
    const clear = await crypto.subtle
      .decrypt(cipher, key, bytes.subarray(NONCE_BYTES))
      .catch(() => undefined);
    if (clear) return { code, content: await inflate(new Uint8Array(clear), MAX_INFLATED) };
  }
  return undefined;
}
