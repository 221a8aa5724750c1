// What the generated tables must look like. The compiler holds each of them to its type.
import type {
  Characteristic,
  Danger,
  Data,
  Helper,
  Means,
  Outcome,
  Pool,
  Settings,
} from "../../generated/kinds";

export type Derived = Pool | "grapple";
export type Target = "player" | "npc" | "object";
export type Action = "push" | "snatch" | "restrain";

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
  carried_over: boolean;
  savable: boolean;
}

export interface Tables {
  format: number;
  version: string;
  effects: Record<Danger, Record<Outcome, Effect>>;
  /** The remedies that end nothing, and open the way to those that do. */
  opening: Means[];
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

export type Rolls = Record<
  "on" | "off",
  { odds: Partial<Record<Outcome, number>>; dice: [successes: number, outcome: Outcome][][] }[]
>;

export type Shape = { optional?: boolean; nullable?: boolean } & (
  | { type: "any" | "boolean" }
  | { type: "integer" | "text"; min: number; max: number }
  | { type: "pattern"; pattern: string }
  | { type: "choice"; values: string[] }
  | { type: "list"; of: Shape; min: number; max: number }
  | { type: "record"; fields: Record<string, Shape> }
);

export interface Shapes {
  kinds: Record<string, { about: "character" | "game" | "either"; format: number; data: Shape }>;
  registers: Record<string, Record<"character" | "game", Record<string, Shape>>>;
  envelope: Shape;
  id: Shape;
}

export interface LogLines {
  wording: Record<keyof Data, [parts: string[], when?: Record<string, unknown>][]>;
  terms: Record<string, string>;
}
