import type { Condition } from "../rules/conditions";
import { words } from "../words/words";

const end = (c: Condition) => c.deadline ?? c.remaining ?? Number.MAX_VALUE;

/** The earliest death first, then whatever ends soonest. */
export const byUrgency = (conditions: Condition[]): Condition[] =>
  [...conditions].sort((a, b) => +b.lethal - +a.lethal || end(a) - end(b));

export const conditionName = (c: Pick<Condition, "effect" | "danger">): string =>
  c.effect?.name ?? (c.danger ? words.fields[c.danger] : words.bleedOut);
