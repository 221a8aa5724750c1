// A condition, and what can be read off one. `conditionTracker.ts` makes them from changes.
import { type Data, type Entry, type Length, MAX_TIME, type Modifier } from "./changes";
import { type Danger, type Effect, type Means, type Outcome, tables } from "./tables";

export type Status = "well" | "unconscious" | "dying" | "dead_unconfirmed" | "dead";
export type Ending =
  "resisted" | "cured" | "saved" | "lifted" | "ended" | "expired" | "spared" | "fatal";

/** One exposure to a danger. Bleeding out, and an entry's effect with no roll, have no danger. */
export interface Condition {
  id: string;
  danger: Danger | null;
  outcome: Outcome | null;
  lethal: boolean;
  start: number;
  turn_seconds: number;
  /** Null until someone gives the spell's duration. */
  length: Length | null;
  deadline: number | null;
  /** Instead of the deadline, during a game stop. */
  remaining: number | null;
  /** Remedies that worked without ending it. */
  steps: Means[];
  effect: NonNullable<Data["roll"]["effect"]> | null;
  nature: string | null;
  late_cure: string | null;
  ended: Ending | null;
  /** The grimoire's entry, as it was when it struck. */
  entry: Entry | null;
  source: string | null;
}

/** Whether it changes a value while its effect holds, rather than a pool or a counter. */
export const isStat = ({ of }: { of: string }): boolean => of === "grapple" || of in tables.effects;

export const isDue = (c: Condition, time: number): boolean =>
  c.deadline !== null && c.deadline <= time;

export const holds = (c: Condition, time: number): boolean =>
  !c.ended && (c.lethal || !isDue(c, time));

/** Whether it has a duration of any sort. */
export const isTimed = ({ length, lasts, charges, words }: Entry): boolean =>
  !!(length || lasts || charges) || words?.duration !== undefined;

/** Whether it holds for as long as its effect does. */
export const isBonus = (modifier: Modifier): boolean => isStat(modifier) || modifier.mode === "max";

/** Whether the character has died of it, until someone confirms or reverses that. */
export const hasKilled = (c: Condition, now: number): boolean =>
  c.lethal && !c.ended && (!!c.late_cure || isDue(c, now));

export const effectOf = (c: Pick<Condition, "danger" | "outcome">): Effect | undefined =>
  c.danger && c.outcome ? tables.effects[c.danger]?.[c.outcome] : undefined;

/** A length in milliseconds, or null if it has no end. */
export function lengthMs(length: Length | null | undefined, turnSeconds: number): number | null {
  if (length?.unit === "turns") return clamp(length.amount * turnSeconds * 1000);
  return length?.unit === "ms" ? length.amount : null;
}

export const clamp = (time: number) => Math.max(0, Math.min(time, MAX_TIME));

/** A living character's status at `now`. */
export function statusOf(conditions: Condition[], hp: number, now: number): Status {
  if (conditions.some((c) => hasKilled(c, now))) return "dead_unconfirmed";
  return conditions.some((c) => c.lethal) ? "dying" : hp ? "well" : "unconscious";
}
