// The outcome tables that the Python rules generate. The app holds no rule of its own.
import { POOLS } from "../../generated/kinds";
import { tables } from "../../generated/tables";
import type { Derived } from "./generatedTypes";

export type {
  Characteristic,
  Danger,
  Helper,
  Means,
  Outcome,
  Pool,
  Settings,
} from "../../generated/kinds";
export { CHARACTERISTICS } from "../../generated/kinds";
export type { Action, Derived, Effect, Remedy, Target } from "./generatedTypes";
export { POOLS, tables };

export const keysOf = <T extends object>(record: T): (keyof T)[] =>
  Object.keys(record) as (keyof T)[];

export const DANGERS = keysOf(tables.effects);
const [, TOP_SCORE] = entry(tables.characteristics.setting_ranges.starting_score);
export const SCORES = Array.from({ length: TOP_SCORE + 1 }, (_, score) => score);
export const VALUES = Object.keys(tables.characteristics.values).map(Number);
export const DERIVED: Derived[] = ["grapple", ...POOLS];
export const DEFAULT_SETTINGS = tables.characteristics.default_settings;

/** A missing entry is a bug: fail rather than show a wrong result. */
export function entry<T>(value: T | undefined): T {
  if (value === undefined) throw new RangeError("Not in the outcome tables");
  return value;
}
