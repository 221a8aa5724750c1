// The outcome tables that the Python rules generate. The app holds no rule of its own.
import generated from "../../generated/tables.json";

export type Danger = "enchantment" | "hemorrhage" | "curse" | "poison";
export type Outcome = "critical_success" | "success" | "partial" | "failure" | "critical_failure";
export type Means =
  "magic" | "reason" | "manual" | "reveal" | "dispel" | "exorcise" | "resolve" | "antidote";
export type Helper = "self" | "companion";
export type Characteristic = "physique" | "endurance" | "mental";
export type Pool = "hp" | "mp" | "techniques" | "saves";
export type Derived = Pool | "grapple";
export type Target = "player" | "npc" | "object";
export type Action = "push" | "snatch" | "restrain";

export interface Settings {
  show_techniques: boolean;
  saves_from: Characteristic | "highest" | "everyone";
  refill_hour: number;
  save_after_roll: boolean;
  bleed_out_minutes: number;
  tie: "nothing" | "initiator";
  pool_cap: number;
  starting_score: number;
  criticals: boolean;
  turn_seconds: number;
}

export interface Remedy {
  means: Means;
  by: Helper[];
  after: Means | null;
  ends: boolean;
}

export interface Effect {
  holds: boolean;
  lethal: boolean;
  countdown_die: number | null;
  turns_by_face: number[] | null;
  duration_factor: number | null;
  remedies: Remedy[];
  insight: boolean;
  savable: boolean;
}

interface Tables {
  version: string;
  effects: Record<Danger, Record<Outcome, Effect>>;
  grapple: {
    success: Record<Settings["tie"], Record<"below" | "equal" | "above", boolean>>;
    hands: Record<Action, number>;
    steps_per_point: number;
    capped: Record<Target, boolean>;
  };
  characteristics: {
    values: Record<number, Record<Derived, number>>;
    sources: Record<Exclude<Derived, "saves">, Characteristic>;
    save_sources: Record<Settings["saves_from"], Characteristic[]>;
    saves_for_everyone: number;
    daily_pools: Pool[];
    starting_builds: [number, number, number][];
    default_settings: Settings;
    setting_ranges: Partial<Record<keyof Settings, [number, number]>>;
    setting_choices: Partial<Record<keyof Settings, string[]>>;
  };
}

export const tables = generated as unknown as Tables;

export const keysOf = <T extends object>(record: T): (keyof T)[] =>
  Object.keys(record) as (keyof T)[];

export const DANGERS = keysOf(tables.effects);
const [, TOP_SCORE] = entry(tables.characteristics.setting_ranges.starting_score);
export const SCORES = Array.from({ length: TOP_SCORE + 1 }, (_, score) => score);
export const VALUES = Object.keys(tables.characteristics.values).map(Number);
export const CHARACTERISTICS: Characteristic[] = ["physique", "endurance", "mental"];
export const POOLS: Pool[] = ["hp", "mp", "techniques", "saves"];
export const DERIVED: Derived[] = ["grapple", ...POOLS];
export const DEFAULT_SETTINGS = tables.characteristics.default_settings;

/** A missing entry is a bug: fail rather than show a wrong result. */
export function entry<T>(value: T | undefined): T {
  if (value === undefined) throw new RangeError("Not in the outcome tables");
  return value;
}
