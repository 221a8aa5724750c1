// The types of `rules/besace_rules/kinds.py`. `docs/changes.md` gives their meanings.
import type { Characteristic, Danger, Derived, Helper, Means, Outcome, Pool } from "./tables";

export type Role = "player" | "referee";

export type Fields = { name: string; player: string; type: "player" | "npc"; group: string } & {
  [name in Characteristic | Danger | `${Derived}_bonus`]: number;
};
export type NewFields = Pick<Fields, "name" | Characteristic> & Partial<Fields>;

export interface Length {
  unit: "ms" | "turns" | "permanent" | "unknown";
  amount: number;
}

export interface NamedEffect {
  id: string;
  name: string;
  danger: Danger;
  lethal: boolean;
  save: boolean;
  secret: boolean;
  length?: Length;
  description?: string;
}

export interface Data {
  create: NewFields;
  set: { field: string; value: unknown; replaces?: string[] };
  adjust: {
    pool: Pool;
    by: number;
    until?: number;
    bleed_out_ms?: number;
    condition?: string;
    danger?: Danger;
    event?: number;
  };
  undo: { change: string };
  roll: {
    danger: Danger;
    score: number;
    dice: [number, number];
    criticals: boolean;
    outcome: Outcome;
    lethal: boolean;
    turn_seconds: number;
    entered?: boolean;
    countdown_face?: number;
    length?: Length;
    effect?: Pick<NamedEffect, "id" | "name" | "save" | "secret">;
    event?: number;
  };
  duration: { condition: string; length: Length };
  remedy: { condition: string; means: Means; by: Helper };
  pause: { paused: boolean; event?: number };
  shift: { condition: string; start: number };
  death: { dead: boolean; condition?: string };
  override: { condition: string; outcome: Outcome; lethal: boolean; length?: Length };
  lift: { condition: string };
  disclose: { condition: string; text: string };
  approve: { fields: NewFields; replaces: string[] };
  settle: { change: string };
  checkin: { present: boolean; event?: number };
  archive: { archived: boolean };
  event: { number: number; keep: string[] };
  recount: { number: number; changes: string[]; counts: boolean };
  note: { text: string; effect?: string };
  import: { fields: Partial<Fields> };
  code: { code: string; replaces?: string[]; grants?: "referee" | "invitation" };
  revoke: { device: string };
}

export type Kind = keyof Data;

/** What a screen asks for. The store adds the rest. */
export type Draft<K extends Kind = Kind> = {
  [Each in K]: { kind: Each; data: Data[Each] & { reason?: string } };
}[K];

export type Change<K extends Kind = Kind> = Draft<K> & {
  id: string;
  character: string | null;
  role: Role;
  device: string;
  at: number;
  order: number;
};

export const MAX_ORDER: Record<Role, number> = { player: 2 ** 50, referee: 2 ** 52 };
export const MAX_TIME = 2 ** 52;

export const byReferee = (change: { role: Role }): boolean => change.role === "referee";

export const ofKind = <K extends Kind>(changes: Change[], kind: K): Change<K>[] =>
  changes.filter((change) => change.kind === kind) as unknown as Change<K>[];

/** Kinds that carry the number of the event in which they were played. */
export const isPerEvent = (kind: Kind): boolean =>
  kind === "adjust" || kind === "roll" || kind === "pause" || kind === "checkin";
