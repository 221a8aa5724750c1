// The phone's export and a catch-up are each a JSON object with a long list of `ledgers`. As one
// text or one value, a large game would fill a phone's memory, so both go a ledger at a time.
import { type Bytes, parseJson } from "./handover/bytes";

/** The object's text, in pieces. `rest` is called after the ledgers. Neither part may be empty. */
export async function* writeLedgers(
  ledgers: AsyncIterable<unknown>,
  head: object,
  rest: () => object,
): AsyncGenerator<string> {
  yield `${JSON.stringify(head).slice(0, -1)},"ledgers":[`;
  let comma = "";
  for await (const ledger of ledgers) {
    yield comma + JSON.stringify(ledger);
    comma = ",";
  }
  yield `],${JSON.stringify(rest()).slice(1)}`;
}

const [SPACE, QUOTE, COMMA, OPEN, BACKSLASH, CLOSE] = [32, 34, 44, 91, 92, 93];
/** Less this bit, a brace is a bracket. */
const CURLY = 32;

/** Where the list of ledgers opens, then where each of its items ends. */
function cutsIn(bytes: Bytes): number[] {
  const cuts: number[] = [];
  let [depth, textStart] = [0, 0];
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at] as number;
    if (byte === QUOTE) {
      textStart = at;
      while (++at < bytes.length && bytes[at] !== QUOTE) if (bytes[at] === BACKSLASH) at++;
    } else if ((byte & ~CURLY) === OPEN) {
      if (++depth !== 2 || byte !== OPEN) continue;
      const key = bytes.subarray(textStart, bytes.lastIndexOf(QUOTE, at) + 1);
      if (parseJson(key) === "ledgers") cuts.push(at);
    } else if (cuts.length && depth === 2 && (byte === COMMA || byte === CLOSE)) {
      cuts.push(at);
      if (byte === CLOSE) return cuts;
    } else if ((byte & ~CURLY) === CLOSE) depth--;
  }
  return [];
}

/** The object, with a way to parse each ledger as its `ledgers`, or none if it has no such list. */
export function readLedgers(bytes: Bytes) {
  const [start, ...ends] = cutsIn(bytes);
  if (start === undefined) return { ...parseJson(bytes), ledgers: undefined };
  const items = ends.map((end, n) => bytes.subarray((ends[n - 1] ?? start) + 1, end));
  const tail = bytes.subarray(ends.at(-1));
  const rest = new Uint8Array(start + 1 + tail.length);
  rest.set(bytes.subarray(0, start + 1));
  rest.set(tail, start + 1);
  const isEmpty = items.length === 1 && items[0]?.every((byte) => byte <= SPACE);
  return { ...parseJson(rest), ledgers: isEmpty ? [] : items.map((item) => () => parseJson(item)) };
}
