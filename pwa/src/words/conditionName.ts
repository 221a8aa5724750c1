import type { Condition } from "../rules/conditions";
import { words } from "./words";

export const conditionName = (c: Pick<Condition, "effect" | "danger">): string =>
  c.effect?.name ?? (c.danger ? words.fields[c.danger] : words.bleedOut);
