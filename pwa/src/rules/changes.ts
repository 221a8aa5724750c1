// Changes. Their data's types come from `besace_rules/kinds.py`; `docs/changes.md` gives meanings.
import type { Danger, Data, Entry, Role } from "../../generated/kinds";
import { KINDS } from "../../generated/kinds";

export type {
  Cost,
  Cure,
  Data,
  Entry,
  Fields,
  Gauge,
  Length,
  Modifier,
  Role,
} from "../../generated/kinds";
export { MAX_ORDER, MAX_TIME } from "../../generated/kinds";
export { KINDS };

export type NewFields = Data["approve"]["fields"];
/** An entry as a roll against it reads it. */
export type NamedEffect = Entry & { danger: Danger; save: boolean; secret: boolean };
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
  action?: string;
};

export const byReferee = (change: { role: Role }): boolean => change.role === "referee";

export const compare = (a: Change, b: Change): number =>
  a.order - b.order || (a.id < b.id ? -1 : +(a.id > b.id));

/** The id of the first change of its action. */
export const actionOf = ({ action, id }: Change): string => action ?? id;

/** The ids of the changes that this one names. */
export const references = ({ kind, data }: Change): string[] =>
  KINDS[kind].references?.flatMap(
    (key) => (data as Record<string, string | string[]>)[key] ?? [],
  ) ?? [];

export const ofKind = <K extends Kind>(changes: Change[], kind: K): Change<K>[] =>
  changes.filter((change): change is Change & Change<K> => change.kind === kind);

export const isRegister = (draft: Draft): draft is Draft<Register> =>
  draft.kind === "set" || draft.kind === "put" || draft.kind === "secret";

/** "entry.<id>" is ["entry", "<id>"]. */
export function splitField(field: string): [family: string, id: string] {
  const [family = "", id = ""] = field.split(".");
  return [family, id];
}
