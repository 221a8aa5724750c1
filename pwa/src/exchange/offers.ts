// An offer is one entry in a still QR code, on a phone or on a tag. See `docs/offers.md`.
import type { Entry } from "../rules/changes";
import { DEFAULT_SETTINGS } from "../rules/tables";
import { toFrames } from "./handover/frames";
import { check, fit, type Layout, pack, type Scissors, UNCUT, unpack } from "./packing";

/** In place of a bundle's version, so that a format 1 phone asks to be updated. */
export const OFFER = "O";

export interface Offer {
  entry: Entry;
  /** The caster's name, or the prop's. */
  source?: string;
  /** The action that paid for it, if this very character cast it. It is in no code. */
  cast?: string;
  /** The counters that the entry changes. */
  counters: { id: string; name: string }[];
}

// The order of these choices and fields is part of the format. New ones go last.
const DANGERS = ["enchantment", "hemorrhage", "curse", "poison"];
const GAUGES = ["hp", "mp", "techniques", "saves", "counter", "grapple", ...DANGERS];
const FLAG: Layout = { choice: [false, true] };

/** A counter is named by its rank among `counters`. */
export function entryLayout(counters: Offer["counters"]): Layout {
  const gauge = (amount: string): Layout => ({
    list: {
      record: {
        of: { choice: GAUGES },
        [amount]: "number",
        counter: { choice: counters.map((each) => each?.id) },
      },
    },
  });
  const unit = { choice: ["ms", "turns", "permanent", "unknown"] };
  return {
    record: {
      ...{ id: "text", name: "text", costs: gauge("amount"), modifiers: gauge("by") },
      ...{ length: { record: { unit, amount: "number" } }, target: { choice: ["self", "other"] } },
      ...{ danger: { choice: DANGERS }, lethal: FLAG, save: FLAG, secret: FLAG },
      ...{ call: "text", description: "text", revelation: "text" },
    },
  };
}

const layout = (counters: Offer["counters"]): Layout => ({
  record: {
    entry: entryLayout(counters),
    source: "text",
    counters: { list: { record: { id: "text", name: "text" } } },
  },
});

/** An entry with its texts cut, and without the flags that say what goes without saying. */
export const shortened = (entry: Entry, { name, prose }: Scissors): Entry => ({
  ...entry,
  name: name(entry.name),
  call: entry.call && name(entry.call),
  description: prose(entry.description),
  revelation: prose(entry.revelation),
  save: entry.save && undefined,
  secret: entry.secret || undefined,
});

export interface OfferCode {
  /** For `<QrCode binary>`, at most 300 bytes. Undefined if it changes too many counters to fit. */
  code: string | undefined;
  /** Whether text had to be cut. */
  cut: boolean;
}

/** `known` are the game's counters, or the caster's. */
export function offerCode(given: Entry, known: Offer["counters"], source?: string): OfferCode {
  const counters = known.filter(({ id }) => given.modifiers?.some(({ counter }) => counter === id));
  const modifiers = given.modifiers?.filter(
    ({ of, counter }) => of !== "counter" || counters.some(({ id }) => id === counter),
  );
  const entry = { ...given, modifiers, costs: undefined, call: undefined, target: undefined };
  const payloadWith = (cut: Scissors) => {
    const offer = {
      entry: shortened(entry, cut),
      source: source && cut.name(source),
      counters: counters.map(({ id, name }) => ({ id, name: cut.name(name) })),
    };
    return pack(OFFER, offer, layout(counters));
  };
  const payload = fit(payloadWith);
  return { code: payload && toFrames(payload)[0], cut: payload !== payloadWith(UNCUT) };
}

/** Throws a `Refusal`. */
export function readOffer(payload: string): Offer {
  const { counters = [] } = unpack<Partial<Offer>>(payload, layout([]));
  const { entry, source } = unpack<Offer>(payload, layout(counters));
  const { turn_seconds } = DEFAULT_SETTINGS;
  check([
    { kind: "apply", data: { entry, source, turn_seconds } },
    ...counters.map((each) => ({
      kind: "count" as const,
      data: { of: "counter" as const, by: 1, counter: each?.id ?? "", name: each?.name ?? "" },
    })),
  ]);
  return { entry, source, counters };
}
