// Changes. Their data's types come from `besace_rules/kinds.py`; `docs/changes.md` gives meanings.
import type { Data, EffectFields, Role } from "../../generated/kinds";

export type { Cost, Data, Entry, Fields, Length, Modifier, Role } from "../../generated/kinds";
export { KINDS, MAX_ORDER, MAX_TIME } from "../../generated/kinds";

export type NewFields = Data["approve"]["fields"];
export type NamedEffect = EffectFields & { id: string };
export type Kind = keyof Data;
/** The kinds that give a field a value, replacing the earlier ones that their author saw. */
export type Register = "set" | "put" | "secret";

/** What a screen asks for. The store adds the rest. */
export type Draft<K extends Kind = Kind> = { [Each in K]: { kind: Each; data: Data[Each] } }[K];

export type Change<K extends Kind = Kind> = Draft<K> & {
  id: string;
  character: string | null;
  role: Role;
  device: string;
  at: number;
  order: number;
};

export const byReferee = (change: { role: Role }): boolean => change.role === "referee";

export const ofKind = <K extends Kind>(changes: Change[], kind: K): Change<K>[] =>
  changes.filter((change): change is Change & Change<K> => change.kind === kind);

export const isRegister = (draft: Draft): draft is Draft<Register> =>
  draft.kind === "set" || draft.kind === "put" || draft.kind === "secret";

/** "entry.<id>" is ["entry", "<id>"]. */
export function splitField(field: string): [family: string, id: string] {
  const [family = "", id = ""] = field.split(".");
  return [family, id];
}
