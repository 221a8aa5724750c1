/** The mean brightness that a picture is given: the decoder takes faint contrast for none. */
const BRIGHTNESS = 110;

/** Averages along the rows of a square picture, and turns them into columns. */
function smear(grey: Float32Array, side: number, radius: number): Float32Array {
  const turned = new Float32Array(grey.length);
  for (let y = 0; y < side; y++) {
    const row = grey.subarray(y * side);
    let sum = 0;
    for (let x = -radius; x < side; x++) {
      if (x + radius < side) sum += row[x + radius] ?? 0;
      if (x > radius) sum -= row[x - radius - 1] ?? 0;
      if (x >= 0) turned[x * side + y] = sum / (2 * radius + 1);
    }
  }
  return turned;
}

/** An unsharp mask on a square picture, after averaging out its `grain`. One byte a pixel. */
export function sharpen(
  { data, width: side }: ImageData,
  { grain, radius, amount }: Record<"grain" | "radius" | "amount", number>,
): Uint8ClampedArray {
  const blur = (grey: Float32Array, by: number) =>
    by ? smear(smear(grey, side, by), side, by) : grey;
  const green = new Float32Array(side * side);
  let total = 0;
  for (let at = 0; at < green.length; at++) total += green[at] = data[4 * at + 1] ?? 0;
  const gain = (BRIGHTNESS * green.length) / total;
  const fine = blur(green, grain);
  const coarse = blur(fine, radius);
  const sharp = new Uint8ClampedArray(green.length);
  for (let at = 0; at < sharp.length; at++) {
    sharp[at] = gain * ((1 + amount) * (fine[at] ?? 0) - amount * (coarse[at] ?? 0));
  }
  return sharp;
}
