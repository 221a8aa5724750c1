// A game's own definitions, and what a character has of them. Mirrors `besace_rules/grimoire.py`.
import type { CounterFields, RuleFields } from "../../generated/kinds";
import {
  byReferee,
  type Change,
  compare,
  type Entry,
  ofKind,
  type Register,
  splitField,
} from "./changes";
import { conflicts, type Heads, type ReviewItem, shownValues, standing } from "./history";
import type { Request } from "./requests";
import { unveiled } from "./veil";

export type Counter = CounterFields & { id: string };
export type RuleSection = RuleFields & { id: string };

export interface Grimoire {
  /** Only a referee's phone holds those that are `hidden`. */
  entries: (Entry & { hidden?: true })[];
  counters: Counter[];
  rules: (RuleSection & { hidden?: true })[];
  /** For review, by id: the `powers` of each version of an entry. */
  versions: Record<string, string[][]>;
  /** For review, by id: since when a counter is for referees only. */
  restricted: Record<string, number>;
  /** When an entry or a counter last was. */
  edited: number;
  /** The counter that starting XP and awards go to. */
  experience: string | null;
}

/** What a character was given for being at an event. */
export interface Award {
  event: number;
  counter: string;
  name: string;
  amount: number;
}

export const NO_GRIMOIRE: Grimoire = {
  ...{ entries: [], counters: [], rules: [] },
  ...{ versions: {}, restricted: {}, edited: 0, experience: null },
};

type Values = Record<string, unknown>;

/** By id, the values of the fields "<family>.<id>" that are not null. */
export function ofFamily<T>(values: Values, family: string): Map<string, T> {
  const found = new Map<string, T>();
  for (const [field, value] of Object.entries(values)) {
    const [name, id] = splitField(field);
    if (name === family && value !== null) found.set(id, value as T);
  }
  return found;
}

const LAST = Number.MAX_SAFE_INTEGER;

const listed = <T extends { name?: string; position?: number; veiled?: string }>(
  all: Map<string, T | undefined>,
) =>
  [...all]
    .flatMap(([id, each]) => (each?.name ? { ...unveiled<T>(each), name: each.name, id } : []))
    .sort((a, b) => (a.position ?? LAST) - (b.position ?? LAST) || (a.id < b.id ? -1 : 1));

/** How long an entry lasts, then each thing that it does to a sheet. */
export const powers = ({ length, lasts, modifiers = [], cures = [], dispels }: Entry): string[] =>
  [
    [length?.unit, length?.amount, lasts],
    ...modifiers.map(({ of, by, mode }) => [of, by, mode]),
    ...cures.map(({ danger, means, always }) => [danger, means, always && "always"]),
    ...(dispels?.length ? [["dispels"]] : []),
  ].map((words) => words.filter(Boolean).join(" "));

/** Of the counters that have no maximum and never refill: XP, or the first that a price names. */
function experienceOf(entries: Grimoire["entries"], counters: Counter[]): string | null {
  const tallies = counters.filter(({ max, refill }) => max === undefined && refill === "never");
  const isTally = (counter?: string) => tallies.some(({ id }) => id === counter);
  return (
    tallies.find(({ name }) => name.toLowerCase() === "xp")?.id ??
    entries.find(({ price, hidden }) => !hidden && isTally(price?.counter))?.price?.counter ??
    null
  );
}

/** From the values that stand in the game's registers, and all those that they have had. */
export function grimoireOf(heads: Heads, live: Change<Register>[]): Grimoire {
  const values = shownValues(heads);
  for (const [field, each] of heads)
    if (each.at(-1)?.kind === "secret" && /^(entry|rule)\./.test(field) && values[field])
      values[field] = { ...values[field], hidden: true };
  const versions = new Map<string, Map<string, string[]>>();
  const restricted = new Map<string, number>();
  const opened = new Set<string>();
  let edited = 0;
  for (const { at, data } of live) {
    const [[family, id], value] = [splitField(data.field), data.value as (Entry & Counter) | null];
    if (family === "entry" || family === "counter") edited = Math.max(edited, at);
    if (family === "entry" && value) {
      const version = powers(value);
      versions.set(id, (versions.get(id) ?? new Map()).set(`${version}`, version));
    } else if (family === "counter" && value?.referee_only)
      restricted.set(id, restricted.get(id) ?? (opened.has(id) ? at : 0));
    else if (family === "counter" && value) {
      opened.add(id);
      restricted.delete(id);
    }
  }
  const entries = listed(ofFamily<Entry>(values, "entry"));
  const counters = listed(ofFamily<CounterFields>(values, "counter"));
  return {
    ...{ entries, counters, experience: experienceOf(entries, counters) },
    rules: listed(ofFamily<RuleFields>(values, "rule")),
    versions: Object.fromEntries([...versions].map(([id, each]) => [id, [...each.values()]])),
    restricted: Object.fromEntries(restricted),
    edited,
  };
}

/** A character's description, its entries and counters, and the sizes that it has of those. */
export class Belongings {
  about: string;
  review: ReviewItem[];
  entries: Entry[];
  counters: Counter[];
  details: Record<string, { name: string; value: string }>;
  private sizes: Map<string, { size: number | null; counter?: CounterFields }>;
  awards: Award[];
  private grimoire: Grimoire;
  private awarded = new Map<string, number>();

  constructor(
    live: Change[],
    grimoire: Grimoire,
    solo: boolean,
    bought: Request[] = [],
    private start = 0,
  ) {
    const puts = ofKind(live, "put");
    // In a game, a player writes only a description, and only until a referee does.
    const heads = new Map([
      ...standing(puts.filter(({ data }) => solo || data.field === "about")),
      ...standing(solo ? [] : puts.filter(byReferee)),
    ]);
    const values = shownValues(heads);
    this.about = `${values.about ?? ""}`;
    const secrets = standing(ofKind(live, "secret"));
    this.details = Object.fromEntries(ofFamily(shownValues(secrets), "detail"));
    this.review = conflicts(new Map([...heads, ...secrets]));
    // A monster's card can be more recent than the grimoire of a phone with no signal.
    const stale = ofKind(live, "create").some(({ data }) => (data.monster ?? 0) > grimoire.edited);
    this.grimoire = stale ? NO_GRIMOIRE : grimoire;
    const granted = [...ofFamily<{ known: boolean; entry?: Entry }>(values, "knows")];
    const known = new Map(granted.flatMap(([id, k]) => (k.known ? [[id, k.entry]] : [])));
    for (const { change, since, answers } of bought.filter(
      ({ change }) => !change.data.raises?.length,
    )) {
      const { entry } = change.data;
      // A referee's later word on an entry comes first, and a hidden one needs a referee's.
      const said = heads.get(`knows.${entry}`)?.at(-1);
      const allowed =
        answers.length || !this.grimoire.entries.some(({ id, hidden }) => hidden && id === entry);
      if (allowed && (!said || compare(said, since) < 0)) known.set(entry, known.get(entry));
    }
    this.entries = this.defining(known);
    this.sizes = ofFamily(values, "counter");
    const counters = new Map([...this.sizes].map(([id, { counter }]) => [id, counter]));
    for (const counter of this.grimoire.counters) counters.set(counter.id, counter);
    this.counters = listed(counters);
    this.awards = [...ofFamily<Award>(values, "award").values()];
    for (const { counter, amount } of this.awards)
      if (counters.get(counter) && counters.get(counter)?.max === undefined)
        this.awarded.set(counter, (this.awarded.get(counter) ?? 0) + amount);
  }

  /** The game's definition of an entry comes first, then the copy that the character has. */
  defining(copies: Map<string, Omit<Entry, "id"> | undefined>): Entry[] {
    for (const entry of copies.size ? this.grimoire.entries : [])
      if (copies.has(entry.id)) copies.set(entry.id, entry);
    return listed(copies);
  }

  /** Among these entries and its counters, those that the game does not define. */
  copies(entries: Entry[]): Pick<Grimoire, "entries" | "counters"> {
    const own = <T extends { id: string }>(held: T[], defined: T[]) => {
      const ids = new Set(held.length ? defined.map(({ id }) => id) : []);
      return held.filter(({ id }) => !ids.has(id));
    };
    const { grimoire } = this;
    return {
      entries: own(entries, grimoire.entries),
      counters: own(this.counters, grimoire.counters),
    };
  }

  /** The character's own maximum or, for a counter with none, its start and its awards. */
  size(counter = ""): number | null {
    const start = (counter === this.grimoire.experience && this.start) || null;
    const [own, awarded] = [this.sizes.get(counter)?.size ?? start, this.awarded.get(counter)];
    return awarded === undefined ? own : (own ?? 0) + awarded;
  }
}
