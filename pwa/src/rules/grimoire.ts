// A game's own definitions, and what a character has of them. Mirrors `besace_rules/grimoire.py`.
import type { CounterFields, RuleFields } from "../../generated/kinds";
import { byReferee, type Change, type Entry, ofKind, splitField } from "./changes";
import { conflicts, type ReviewItem, shownValues, standing } from "./history";

export type Counter = CounterFields & { id: string };
export type RuleSection = RuleFields & { id: string };

export interface Grimoire {
  /** Only a referee's phone holds those that are `hidden`. */
  entries: (Entry & { hidden?: true })[];
  counters: Counter[];
  rules: RuleSection[];
}

export const NO_GRIMOIRE: Grimoire = { entries: [], counters: [], rules: [] };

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

const listed = <T extends { name?: string }>(definitions: Map<string, T | undefined>) =>
  [...definitions]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([id, each]) => (each?.name ? { ...each, name: each.name, id } : []));

/** From the values of the game's three registers. A named effect is an entry. */
export function grimoireOf(sets: Values, puts: Values, secrets: Values): Grimoire {
  const entries = ofFamily<Partial<Grimoire["entries"][number]>>(puts, "entry");
  for (const [id, effect] of ofFamily<object>(sets, "effect"))
    entries.set(id, { ...entries.get(id), ...effect });
  for (const [id, entry] of ofFamily<object>(secrets, "entry"))
    entries.set(id, { ...entry, hidden: true });
  return {
    entries: listed(entries),
    counters: listed(ofFamily<CounterFields>(puts, "counter")),
    rules: listed(ofFamily<RuleFields>(puts, "rule")),
  };
}

/** The few changes that bear on what a character has. */
export const putsAndUndos = (changes: Change[]): Change[] =>
  changes.filter(({ kind }) => kind === "put" || kind === "undo");

/** A character's description, the entries that it knows and the sizes of its counters. */
export class Belongings {
  about: string;
  review: ReviewItem[];
  known: Map<string, { known: boolean; entry?: Entry }>;
  private own: Map<string, { size: number | null; counter?: CounterFields }>;

  constructor(live: Change[], solo: boolean) {
    const puts = ofKind(live, "put");
    // In a game, a player writes only a description, and only until a referee does.
    const heads = new Map([
      ...standing(puts.filter(({ data }) => solo || data.field === "about")),
      ...standing(solo ? [] : puts.filter(byReferee)),
    ]);
    const values = shownValues(heads);
    this.about = `${values.about ?? ""}`;
    this.review = conflicts(heads);
    this.known = ofFamily(values, "knows");
    for (const [id, { known }] of this.known) if (!known) this.known.delete(id);
    this.own = ofFamily(values, "counter");
  }

  /** The character's own maximum or, for a counter with none, its starting value. */
  size(counter = ""): number | null {
    return this.own.get(counter)?.size ?? null;
  }

  /** The game's definition comes first, then the copy that the character carries. */
  entries({ entries }: Grimoire): Entry[] {
    const found = new Map([...this.known].map(([id, { entry }]) => [id, entry]));
    for (const entry of entries) if (found.has(entry.id)) found.set(entry.id, entry);
    return listed(found);
  }

  counters({ counters }: Grimoire): Counter[] {
    const found = new Map([...this.own].map(([id, { counter }]) => [id, counter]));
    for (const counter of counters) found.set(counter.id, counter);
    return listed(found);
  }
}
