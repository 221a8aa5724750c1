// What the entries that hold do to a character. Mirrors `besace_rules/modifiers.py`.
import type { Entry } from "./changes";
import { type Condition, holds, isBonus, isStat, isTimed } from "./conditions";
import { SCORES, tables } from "./tables";

export interface Bonus {
  /** The condition or the effect that gives it, or null for a passive. */
  effect: string | null;
  name: string;
  /** A stat, or the key of the gauge whose maximum it moves. */
  of: string;
  by: number;
}

/** A gain that lasts a while. It is spent first, and its lapse takes nothing else. */
export interface Reserve {
  effect: string;
  name: string;
  /** A pool, "counter.<id>" or "charges". */
  of: string;
  current: number;
  max: number;
}

/** What a cost, a modifier or a count is of. */
export interface Subject {
  of: string;
  counter?: string;
  entry?: string;
}

/** "hp", "grapple", "counter.<id>", "uses.<id>" or "item.<id>". */
export const keyOf = ({ of, counter = "", entry = "" }: Subject): string =>
  of === "counter" ? `${of}.${counter}` : of === "uses" || of === "item" ? `${of}.${entry}` : of;

/** The ids and entries that hold. One entry never stacks with itself: the latest counts. */
export function holding(conditions: Condition[], time: number): [string, Entry][] {
  const latest = new Map<string, [string, Entry]>();
  for (const c of conditions)
    if (c.entry && holds(c, time)) latest.set(c.entry.id, [c.id, c.entry]);
  return [...latest.values()];
}

export const bonusesOf = (entries: [string | null, Entry][]): Bonus[] =>
  entries.flatMap(([effect, { name, modifiers = [] }]) =>
    modifiers.filter(isBonus).map((each) => ({ effect, name, of: keyOf(each), by: each.by })),
  );

export const total = (of: string, active: Bonus[]): number =>
  active.reduce((sum, bonus) => (bonus.of === of ? sum + bonus.by : sum), 0);

/** A lower maximum of HP knocks nobody out. */
export function modified(of: string, base: number, active: Bonus[], more = 0): number {
  const value = Math.max(Math.min(base, +(of === "hp")), base + total(of, active) + more);
  return of in tables.effects ? Math.min(value, SCORES.length - 1) : value;
}

/** The reserves that an entry gives. With no duration, its gains are immediate instead. */
export function gains(entry: Entry | null | undefined): Map<string, number> {
  const found = new Map<string, number>();
  if (!entry || !isTimed(entry)) return found;
  if (entry.charges) found.set("charges", entry.charges);
  for (const modifier of entry.modifiers ?? []) {
    const [key, { of, by, mode }] = [keyOf(modifier), modifier];
    if (!isStat(modifier) && of !== "item" && by > 0 && !mode)
      found.set(key, (found.get(key) ?? 0) + by);
  }
  return found;
}
