// The one module that imports the decoder, so that only the scanner loads it.
import { decodeQR } from "qr/decode.js";

/** The bytes of the QR code in the picture, if there is one. */
export function decode(
  picture: ImageData,
  textDecoder: (bytes: Uint8Array) => string,
): string | undefined {
  try {
    return decodeQR(picture, { textDecoder });
  } catch {
    return undefined;
  }
}
