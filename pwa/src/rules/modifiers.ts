// What the entries that hold do to a character. Mirrors `besace_rules/modifiers.py`.
import type { Entry, Modifier } from "./changes";
import { type Condition, isDue, isStat } from "./conditions";
import { type Danger, SCORES } from "./tables";

export interface Bonus {
  /** The condition or the effect that gives it. */
  effect: string;
  name: string;
  of: Modifier["of"];
  by: number;
}

/** A gain that lasts a while. It is spent first, and its lapse takes nothing else. */
export interface Reserve {
  effect: string;
  name: string;
  /** A pool, or "counter.<id>". */
  of: string;
  current: number;
  max: number;
}

/** What a cost, a modifier or a count is of: a pool, a stat or "counter.<id>". */
export const keyOf = ({ of, counter = "" }: Pick<Modifier, "of" | "counter">): string =>
  of === "counter" ? `counter.${counter}` : of;

/** The ids and entries that hold. One entry never stacks with itself: the latest counts. */
export function holding(conditions: Condition[], time: number): [string, Entry][] {
  const latest = new Map<string, [string, Entry]>();
  for (const c of conditions) {
    if (c.entry && !c.ended && (c.lethal || !isDue(c, time)))
      latest.set(c.entry.id, [c.id, c.entry]);
  }
  return [...latest.values()];
}

export const bonusesOf = (conditions: Condition[], time: number): Bonus[] =>
  holding(conditions, time).flatMap(([effect, { name, modifiers = [] }]) =>
    modifiers.filter(isStat).map(({ of, by }) => ({ effect, name, of, by })),
  );

export function modified(stat: Danger | "grapple", base: number, active: Bonus[]): number {
  const value = Math.max(
    0,
    active.reduce((sum, { of, by }) => (of === stat ? sum + by : sum), base),
  );
  return stat === "grapple" ? value : Math.min(value, SCORES.length - 1);
}

/** The reserves that an entry gives. With no duration, its gains are immediate instead. */
export function gains(entry: Entry | null | undefined): Map<string, number> {
  const found = new Map<string, number>();
  for (const modifier of (entry?.length && entry.modifiers) || []) {
    const key = keyOf(modifier);
    if (!isStat(modifier) && modifier.by > 0) found.set(key, (found.get(key) ?? 0) + modifier.by);
  }
  return found;
}
