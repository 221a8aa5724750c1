import type { Condition } from "./conditions";

const end = (c: Condition) => c.deadline ?? c.remaining ?? Number.MAX_VALUE;

/** The earliest death first, then whatever ends soonest. */
export const byUrgency = (conditions: Condition[]): Condition[] =>
  [...conditions].sort((a, b) => +b.lethal - +a.lethal || end(a) - end(b));

/** The time left, which is the deadline minus the clock: nothing counts ticks. */
export function timeLeft(c: Condition, now: number): number | null {
  return c.deadline === null ? c.remaining : c.deadline - Math.max(now, c.start);
}
