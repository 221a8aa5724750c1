// From a set of changes to the ones that count. Mirrors `besace_rules/history.py`.
import { roles } from "../../generated/roles.json";
import { byReferee, type Change, ofKind } from "./changes";

export interface ReviewItem {
  kind:
    | "approval"
    | "conflict"
    | "late_set"
    | "overspent"
    | "cancelled_roll"
    | "stray_play"
    | "death"
    | "late_cure"
    | "secret";
  changes: [string, ...string[]];
}

const PERMANENT_KINDS = ["create", "code", "undo", "revoke"];
const PLAYER_MAY_WRITE = new Map(Object.entries(roles));

export const compare = (a: Change, b: Change): number =>
  a.order - b.order || (a.id < b.id ? -1 : +(a.id > b.id));

/** The changes that this version understands and their authors may write, in order. */
export function inOrder(changes: Change[]): Change[] {
  const byId = new Map<string, Change>();
  for (const change of changes) {
    const player = PLAYER_MAY_WRITE.get(change.kind);
    if (player || (player === false && byReferee(change))) byId.set(change.id, change);
  }
  return [...byId.values()].sort(compare);
}

function references(change: Change): (string | undefined)[] {
  const data: { change?: string; condition?: string; replaces?: string[]; keep?: string[] } =
    change.data as object;
  return [data.change, data.condition, ...(data.replaces ?? []), ...(data.keep ?? [])];
}

/** The id of each change that is undone, with the undo that did it. */
export function undone(ordered: Change[]): Map<string, Change<"undo">> {
  const result = new Map<string, Change<"undo">>();
  const undos = ofKind(ordered, "undo");
  if (!undos.length) return result;
  const targets = new Map(
    ordered.filter((c) => !PERMANENT_KINDS.includes(c.kind)).map((c) => [c.id, c]),
  );
  for (const undo of undos) {
    if (byReferee(undo) && targets.has(undo.data.change)) result.set(undo.data.change, undo);
  }
  const pinned = pinnedIds(ordered, result);
  for (const undo of undos) {
    const target = targets.get(undo.data.change);
    if (target && !byReferee(target) && !pinned.has(target.id) && !result.has(target.id)) {
      result.set(target.id, undo);
    }
  }
  return result;
}

const pinnedIds = (ordered: Change[], skipped: Map<string, Change>) =>
  new Set(ordered.filter((c) => byReferee(c) && !skipped.has(c.id)).flatMap(references));

/** Tells which changes an undo by a referee, or by the player, would act on. */
export function undoable(ordered: Change[], referee: boolean): (change: Change) => boolean {
  const skipped = undone(ordered);
  const pinned = pinnedIds(ordered, skipped);
  return (change) =>
    !PERMANENT_KINDS.includes(change.kind) &&
    !skipped.has(change.id) &&
    (referee || !(byReferee(change) || pinned.has(change.id)));
}

/** The changes that count: in order, and not undone. */
export function liveChanges(changes: Change[]): Change[] {
  const ordered = inOrder(changes);
  const skipped = undone(ordered);
  return ordered.filter((change) => !skipped.has(change.id));
}

export type Heads = Map<string, [Change<"set">, ...Change<"set">[]]>;

/** For each field, the sets that no other replaces. The last one shows. */
export function standing(sets: Change<"set">[]): Heads {
  const replaced = new Set(
    sets.flatMap(({ data }) => data.replaces?.map((old) => `${data.field} ${old}`) ?? []),
  );
  const heads: Heads = new Map();
  for (const change of sets) {
    const { field } = change.data;
    if (replaced.has(`${field} ${change.id}`)) continue;
    if (!heads.get(field)?.push(change)) heads.set(field, [change]);
  }
  return heads;
}

export const shownValues = (heads: Heads): Record<string, unknown> =>
  Object.fromEntries([...heads].map(([field, sets]) => [field, sets.at(-1)?.data.value]));

/** Equality of JSON values, whatever the order of their keys. */
export function same(a: unknown, b: unknown): boolean {
  if (!a || !b || typeof a !== "object" || typeof b !== "object") return a === b;
  const entries = Object.entries(a);
  return (
    entries.length === Object.keys(b).length &&
    entries.every(([key, value]) => same(value, (b as Record<string, unknown>)[key]))
  );
}

export const conflicts = (heads: Heads): ReviewItem[] =>
  [...heads.values()]
    .filter((sets) => sets.some((c) => !same(c.data.value, sets[0].data.value)))
    .map(([first, ...rest]) => ({
      kind: "conflict",
      changes: [first.id, ...rest.map((c) => c.id)],
    }));
