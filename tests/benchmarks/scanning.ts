// Shows the app's reader one picture until it has read it, or has tried every look.
import { toBinary, toBytes } from "../../pwa/src/exchange/handover/bytes";
import { LOOKS, reader } from "../../pwa/src/screens/handover/decoder";

async function looksAt(jpeg: string) {
  const picture = await createImageBitmap(new Blob([toBytes(atob(jpeg))]));
  const read = reader(toBinary);
  const looks: { read: string; ms: number }[] = [];
  while (looks.length < LOOKS.length && !looks.at(-1)?.read) {
    const start = performance.now();
    const bytes = read(picture, picture.width, picture.height) ?? "";
    looks.push({ read: bytes, ms: performance.now() - start });
  }
  return looks;
}

Object.assign(globalThis, { looksAt });
