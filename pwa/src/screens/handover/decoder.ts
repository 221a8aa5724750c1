// The one module that imports the decoder, so that only the scanner loads it.
import { decodeQR } from "qr/decode.js";
import { sharpen } from "./sharpen";

/** The whole picture is reduced to this many pixels along its longer side. */
const WHOLE = 1280;
/** The middle is a square, this share of the shorter side, scaled to `SIDE` pixels. */
const [MIDDLE, SIDE] = [0.7, 756];
/** The whole as it is, then the middle sharpened. `docs/scanning.md` gives what they read. */
export const LOOKS = [
  undefined,
  { grain: 0, radius: 4, amount: 1.5 },
  { grain: 1, radius: 4, amount: 3 },
];

type Reader = (picture: CanvasImageSource, width: number, height: number) => string | undefined;

/**
 * Gives the bytes of the QR code in a picture, if it finds one. Each picture gets one look: the
 * same as the last if that one read a code, or else the next.
 */
export function reader(textDecoder: (bytes: Uint8Array) => string): Reader {
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  let misses = 0;
  return (picture, across, down) => {
    const look = LOOKS[misses % LOOKS.length];
    const scale = look
      ? SIDE / MIDDLE / Math.min(across, down)
      : Math.min(1, WHOLE / Math.max(across, down));
    const [wide, tall] = [Math.round(across * scale), Math.round(down * scale)];
    const { width, height } = Object.assign(canvas, {
      width: look ? SIDE : wide,
      height: look ? SIDE : tall,
    });
    context.drawImage(picture, (width - wide) >> 1, (height - tall) >> 1, wide, tall);
    const pixels = context.getImageData(0, 0, width, height);
    const data = look ? sharpen(pixels, look) : pixels.data;
    try {
      return decodeQR({ width, height, data }, { textDecoder, format: look ? "I420" : "RGBA" });
    } catch {
      misses++;
      return undefined;
    }
  };
}

declare const BarcodeDetector: new (options: {
  formats: string[];
}) => { detect(picture: CanvasImageSource): Promise<{ rawValue: string }[]> };

/**
 * Gives a link that the phone's own detector sees, and no frame: it turns bytes into text.
 * Rejects where there is none, as on an iPhone.
 */
export function linkReader(): (picture: CanvasImageSource) => Promise<string | undefined> {
  let detector: InstanceType<typeof BarcodeDetector> | undefined;
  return async (picture) => {
    detector ??= new BarcodeDetector({ formats: ["qr_code"] });
    const codes = await detector.detect(picture);
    return codes.find(({ rawValue }) => /^https?:/.test(rawValue))?.rawValue;
  };
}
