// What a game asked for an entry at each moment. Only phones judge requests, so Python has none.
import { type Change, type Entry, type Register, splitField } from "./changes";
import { addTo } from "./groupBy";
import { same } from "./history";

/** All of an entry that says whether it can be learnt. */
export type Terms = Pick<Entry, "price" | "requires" | "raises"> & {
  words?: { requires?: string };
};

export interface PastTerms {
  /** By id, those that an entry with a price has had, each with the time when it was edited. */
  entries: Record<string, [until: number, terms: Terms][]>;
  /** When legal requests last stopped passing at once. */
  instantUntil: number;
}

export function pastTermsOf(live: Change<Register>[]): PastTerms {
  const [latest, past] = [new Map<string, Terms>(), new Map<string, [number, Terms][]>()];
  let [instant, instantUntil] = [false, 0];
  for (const { kind, at, data } of live) {
    const [family, id] = splitField(data.field);
    if (family === "instant_requests") {
      if (instant) instantUntil = at;
      instant = !!data.value;
    } else if (family === "entry") {
      const { price, requires, raises, words } = ((kind === "put" && data.value) || {}) as Terms;
      const terms = { price, requires, raises, words: { requires: words?.requires } };
      const before = latest.get(id);
      if (before?.price && !same(before, terms)) addTo(past, id, [at, before]);
      latest.set(id, terms);
    }
  }
  return { entries: Object.fromEntries(past), instantUntil };
}
