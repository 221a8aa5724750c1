// A fountain code: an endless run of mixes of a payload's parts. Almost any `count` of them, and a
// few more, give the payload back, so a missed frame costs one frame and not a whole round.
import { toBinary, toBytes } from "./bytes";

/** One byte for each part, 1 if it is in the mix. None is empty, and the first are the parts alone. */
const recipe = (index: number, count: number) =>
  Uint8Array.from({ length: count }, (_, part) => {
    if (part === index % count) return 1;
    if (index < count) return 0;
    let hash = Math.imul((index << 16) | part, 0x9e3779b1);
    hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
    return Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35) >>> 31;
  });

function mixIn(into: Uint8Array, bytes: Uint8Array): void {
  bytes.forEach((byte, at) => {
    into[at] = byte ^ (into[at] ?? 0);
  });
}

export function mix(payload: string, count: number, index: number): string {
  const size = Math.ceil(payload.length / count);
  const mixed = new Uint8Array(size);
  recipe(index, count).forEach((used, part) => {
    if (used) mixIn(mixed, toBytes(payload.slice(part * size, (part + 1) * size)));
  });
  return toBinary(mixed);
}

/** Gauss-Jordan elimination, a mix at a time. `rows` holds a recipe and its mix, by leading part. */
export function unmix(rows: Map<number, Uint8Array>, count: number, index: number, mixed: string) {
  const row = toBytes(toBinary(recipe(index, count)) + mixed);
  for (const [part, known] of rows) if (row[part]) mixIn(row, known);
  const lead = row.subarray(0, count).indexOf(1);
  if (lead < 0) return;
  for (const known of rows.values()) if (known[lead]) mixIn(known, row);
  rows.set(lead, row);
}
