// Checks changes that do not come from the server (files, QR codes) as the server would.
import generated from "../../generated/shapes.json";
import { type Change, MAX_ORDER, MAX_TIME } from "./changes";

export type Shape = { optional?: boolean; nullable?: boolean } & (
  | { type: "any" | "boolean" }
  | { type: "integer" | "text"; min: number; max: number }
  | { type: "pattern"; pattern: string }
  | { type: "choice"; values: string[] }
  | { type: "list"; of: Shape; min: number; max: number }
  | { type: "record"; fields: Record<string, Shape> }
);

interface KindRule {
  about: "character" | "game" | "either";
  player: boolean;
  private: boolean;
  data: Shape;
}

const shapes = generated as unknown as {
  kinds: Record<string, KindRule>;
  character_fields: Record<string, Shape>;
  game_fields: Record<string, Shape>;
  effect_field: Shape;
  named_effect: Shape;
  id: Shape;
};

const own = <T>(record: Record<string, T>, key: string) =>
  Object.hasOwn(record, key) ? record[key] : undefined;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export function fits(value: unknown, shape: Shape): boolean {
  if (value === undefined) return !!shape.optional;
  if (value === null && shape.nullable) return true;
  const within = (size: number) => "min" in shape && size >= shape.min && size <= shape.max;
  switch (shape.type) {
    case "any":
      return true;
    case "boolean":
      return typeof value === "boolean";
    case "integer":
      return Number.isInteger(value) && within(value as number);
    case "text":
      return (
        typeof value === "string" &&
        within([...value].length) &&
        value.trim().length >= shape.min &&
        !/[\0\p{Cs}]/u.test(value)
      );
    case "pattern":
      return typeof value === "string" && new RegExp(`^(?:${shape.pattern})$`).test(value);
    case "choice":
      return shape.values.includes(value as string);
    case "list":
      return Array.isArray(value) && within(value.length) && value.every((v) => fits(v, shape.of));
    case "record":
      return (
        isRecord(value) &&
        Object.keys(value).every((key) => own(shape.fields, key)) &&
        Object.entries(shape.fields).every(([key, field]) => fits(value[key], field))
      );
  }
}

export const isId = (value: unknown): value is string => fits(value, shapes.id);

/** Who may write and read a kind, or undefined for a kind from a later version. */
export const kindRule = (kind: string): KindRule | undefined => own(shapes.kinds, kind);

function fieldShape(field: string, ofGame: boolean): Shape | undefined {
  if (!ofGame) return own(shapes.character_fields, field);
  return fits(field, shapes.effect_field) ? shapes.named_effect : own(shapes.game_fields, field);
}

const ENVELOPE: Shape = {
  type: "record",
  fields: {
    id: shapes.id,
    character: { ...shapes.id, nullable: true },
    kind: { type: "text", min: 1, max: 40 },
    role: { type: "choice", values: Object.keys(MAX_ORDER) },
    device: { type: "text", min: 0, max: 40 },
    at: { type: "integer", min: 0, max: MAX_TIME },
    order: { type: "integer", min: 0, max: MAX_TIME },
    data: { type: "any" },
  },
};

/** Whether `value` is safe to store and fold. Of an unknown kind, only the envelope is checked. */
export function isChange(value: unknown): value is Change {
  if (!fits(value, ENVELOPE)) return false;
  const change = value as Change;
  const { id, role, order, data } = change;
  if (id[0] !== role[0] || order > MAX_ORDER[role] || !isRecord(data)) return false;
  const rule = kindRule(change.kind);
  if (!rule) return true;
  const ofGame = change.character === null;
  if (rule.about === (ofGame ? "character" : "game") || !fits(data, rule.data)) return false;
  if (role === "player" && (ofGame || !rule.player)) return false;
  if (change.kind !== "set") return true;
  const shape = fieldShape(change.data.field, ofGame);
  return !!shape && fits(change.data.value, shape);
}
