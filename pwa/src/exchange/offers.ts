// An offer is one entry in a QR code, on a phone or on a tag. See `docs/offers.md`.
import type { Entry } from "../rules/changes";
import { DEFAULT_SETTINGS, type Helper } from "../rules/tables";
import { toFrames } from "./handover/frames";
import { Refusal } from "./handover/refusal";
import { check, fit, type Layout, pack, type Shortener, UNCUT, unpack } from "./packing";

export const OFFER = "o";

export interface Offer {
  entry: Entry;
  /** The caster's name, or the prop's. */
  source?: string;
  /** The counters that the entry names. */
  counters: { id: string; name: string }[];
  /** "companion" from a phone. A tag has none, and counts as one's own doing. */
  by?: Helper;
  /** Tells one gift, cast or tag from the next, so that its items are taken once. */
  serial?: string;
  /** With it, the entry is an item that changes hands, and does not take effect. */
  quantity?: number;
  /** The hidden items that the entry gives, which no player's grimoire has. */
  items?: Entry[];
  /** The action that paid for it, if this very character cast it. It is in no code. */
  cast?: string;
}

// The order of these choices and fields is part of the format. New ones go last.
const choice = (names: string): Layout => ({ choice: names.split(" ") });
const DANGERS = "enchantment hemorrhage curse poison";
const DANGER = choice(DANGERS);
const GAUGE = choice(`hp mp techniques saves counter grapple ${DANGERS} item`);
const MEANS = choice("magic reason manual reveal dispel exorcise resolve antidote");
const MODE = choice("max fill returns direct");
export const REFILL: Layout = choice("never daily event fight rest period");
export const FLAG: Layout = { choice: [false, true] };

const texts = (keys: string): Layout => ({
  record: Object.fromEntries(keys.split(" ").map((key) => [key, "text"])),
});

/** A counter is named by its rank among `counters`. */
export function entryLayout(counters: Offer["counters"]): Layout {
  const counter = { choice: counters.map((each) => each?.id) };
  const gauges = (amount: string): Layout => ({
    list: {
      record: { of: GAUGE, [amount]: "number", counter, mode: MODE, entry: "text", name: "text" },
    },
  });
  return {
    record: {
      ...{ id: "text", name: "text", costs: gauges("amount"), modifiers: gauges("by") },
      length: { record: { unit: choice("ms turns permanent unknown"), amount: "number" } },
      ...{ target: choice("self other"), danger: DANGER, lethal: FLAG, save: FLAG, secret: FLAG },
      ...{ call: "text", description: "text", revelation: "text", category: "text" },
      words: texts("effect duration target cost uses"),
      ...{ item: choice("kept used_up"), lasts: choice("passive fight rest daily event") },
      uses: { record: { max: "number", refill: REFILL, period: "text" } },
      cures: { list: { record: { danger: DANGER, means: MEANS, always: FLAG } } },
      ...{ charges: "number", dispels: { list: "text" }, revives: FLAG, wards: { list: DANGER } },
      ...{ rest: FLAG, details: { list: texts("name value") } },
    },
  };
}

const layout = (counters: Offer["counters"]): Layout => ({
  record: {
    ...{ entry: entryLayout(counters), source: "text", counters: { list: texts("id name") } },
    ...{ by: choice("self companion"), serial: "text", quantity: "number" },
    items: { list: entryLayout(counters) },
  },
});

/** The counters that these entries cost or change. */
export const countersIn = (entries: Entry[]): (string | undefined)[] =>
  entries.flatMap(({ costs = [], modifiers = [] }) =>
    [...costs, ...modifiers].map(({ counter }) => counter),
  );

/** An entry with its texts cut, without removed counters or flags that go without saying. */
export function shortened(entry: Entry, counters: Offer["counters"], cut: Shortener): Entry {
  const { name, prose } = cut;
  const existing = <T extends { of: string; counter?: string }>(gauges?: T[]) =>
    gauges?.filter(({ of, counter }) => of !== "counter" || counters.some((c) => c.id === counter));
  const words = Object.entries(entry.words ?? {}).map(([key, text]) => [key, name(text ?? "")]);
  return {
    ...entry,
    name: name(entry.name),
    call: entry.call && name(entry.call),
    category: entry.category && name(entry.category),
    words: Object.fromEntries(words),
    costs: existing(entry.costs),
    modifiers: existing(entry.modifiers),
    description: prose(entry.description),
    revelation: prose(entry.revelation),
    details: entry.details?.filter(({ value }) => value && prose(value) === value),
    save: entry.save && undefined,
    secret: entry.secret || undefined,
  };
}

/** Whoever only undergoes an entry needs nothing of how it is cast. */
function effectOnly(entry: Entry): Entry {
  const { costs, call, target, uses, item, rest, details, words, ...effect } = entry;
  return { ...effect, words: { effect: words?.effect, duration: words?.duration } };
}

export interface OfferCode {
  /** For `<QrCode binary>`: a still code, of at most 300 bytes. Undefined if none can hold it. */
  code: string | undefined;
  /** Whether text had to be cut for that. */
  cut: boolean;
  /** For a screen: that of the still code, or the whole for a gift and for what does not fit. */
  payload: string;
}

/** `known` are the game's counters, or the caster's. */
export function offerCode(
  given: Entry,
  known: Offer["counters"],
  { source, by, serial, quantity, items = [] }: Partial<Offer> = {},
): OfferCode {
  const entry = quantity ? given : effectOnly(given);
  const gained = entry.modifiers?.filter((each) => each.of === "item" && each.by > 0) ?? [];
  const defined = items.filter(({ id }) => !quantity && gained.some((each) => each.entry === id));
  const named = countersIn([entry, ...defined]);
  const counters = known.filter(({ id }) => named.includes(id));
  const payloadWith = (cut: Shortener) => {
    const offer = {
      ...{ by, quantity, serial: quantity || gained.length ? serial : undefined },
      entry: shortened(entry, counters, cut),
      source: source && cut.name(source),
      counters: counters.map(({ id, name }) => ({ id, name: cut.name(name) })),
      items: defined.map((each) => shortened(each, counters, cut)),
    };
    return pack(OFFER, offer, layout(counters));
  };
  const [still, whole] = [fit(payloadWith), payloadWith(UNCUT)];
  const payload = !still || (quantity && by) ? whole : still;
  return { code: still && toFrames(still)[0], cut: still !== whole, payload };
}

/** Throws a `Refusal`. */
export function readOffer(payload: string): Offer {
  const { counters = [] } = unpack<Partial<Offer>>(payload, layout([]));
  const offer = { ...unpack<Offer>(payload, layout(counters)), counters };
  const { entry, source, by = "self", serial, quantity, items = [] } = offer;
  const { turn_seconds } = DEFAULT_SETTINGS;
  check([
    { kind: "apply", data: { entry, source, turn_seconds } },
    { kind: "remedy", data: { condition: entry?.id, means: "magic", by } },
    ...[entry, ...items].map((each) => ({
      kind: "item" as const,
      data: { entry: each?.id, name: each?.name, copy: each, by: quantity ?? 1, once: serial },
    })),
    ...counters.map((each) => ({
      kind: "count" as const,
      data: { of: "counter" as const, by: 1, counter: each?.id ?? "", name: each?.name ?? "" },
    })),
  ]);
  if (quantity !== undefined && !(quantity > 0 && serial && entry.item))
    throw new Refusal("damaged");
  return offer;
}
