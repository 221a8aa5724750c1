// From a set of changes to the ones that count. Mirrors `besace_rules/history.py`.

import type { Register } from "./changes";
import { byReferee, type Change, KINDS, ofKind } from "./changes";
import { remembering } from "./remembering";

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
    | "secret"
    | "cancelled_wound"
    | "odd_shift"
    | "long_stop"
    | "unspent_save"
    | "forbidden_save"
    | "wrong_score"
    | "wrong_outcome"
    | "carried_over"
    | "left_behind"
    | "doubtful_death";
  changes: [string, ...string[]];
  /** The figure at issue: milliseconds gained, or the score that the sheet had. */
  amount?: number;
  /** The field on which approvals differ. */
  field?: string;
}

export const item = (kind: ReviewItem["kind"], ...changes: ReviewItem["changes"]): ReviewItem => ({
  kind,
  changes,
});

export const compare = (a: Change, b: Change): number =>
  a.order - b.order || (a.id < b.id ? -1 : +(a.id > b.id));

/** The changes that this version understands and their authors may write, in order. */
export const inOrder = remembering((changes): Change[] => {
  const byId = new Map<string, Change>();
  for (const change of changes) {
    const traits = Object.hasOwn(KINDS, change.kind) && KINDS[change.kind];
    if (traits && (traits.player || byReferee(change))) byId.set(change.id, change);
  }
  return [...byId.values()].sort(compare);
});

/** The ids of the changes that this one names. */
export const references = ({ kind, data }: Change): string[] =>
  KINDS[kind].references?.flatMap(
    (key) => (data as Record<string, string | string[]>)[key] ?? [],
  ) ?? [];

/** The other changes of the same action, such as a spell's cost. Undoing one undoes this one too. */
export const partsOf = ({ kind, data }: Change): string[] =>
  (KINDS[kind].references?.includes("parts") && (data as { parts?: string[] }).parts) || [];

/** The id of each change that is undone, with the undo that did it. */
export const undone = remembering((ordered): Map<string, Change<"undo">> => {
  const result = new Map<string, Change<"undo">>();
  const undos = ofKind(ordered, "undo");
  if (!undos.length) return result;
  const named = new Set(undos.map(({ data }) => data.change));
  const targets = new Map(
    ordered.filter((c) => named.has(c.id) && !KINDS[c.kind].permanent).map((c) => [c.id, c]),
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
  for (const change of ordered) {
    if (!("parts" in change.data)) continue;
    const undo = partsOf(change)
      .map((part) => result.get(part))
      .find(Boolean);
    if (undo && !result.has(change.id)) result.set(change.id, undo);
  }
  return result;
});

const pinnedIds = (ordered: Change[], skipped: Map<string, Change>) =>
  new Set(ordered.filter((c) => byReferee(c) && !skipped.has(c.id)).flatMap(references));

/** Tells which changes an undo by a referee, or by the player, would act on. */
export function undoable(ordered: Change[], referee: boolean): (change: Change) => boolean {
  const skipped = undone(ordered);
  const pinned = pinnedIds(ordered, skipped);
  return (change) =>
    !KINDS[change.kind].permanent &&
    !skipped.has(change.id) &&
    (referee || !(byReferee(change) || pinned.has(change.id)));
}

/** The changes that count: in order, and not undone. */
export function liveChanges(changes: Change[]): Change[] {
  const ordered = inOrder(changes);
  const skipped = undone(ordered);
  return ordered.filter((change) => !skipped.has(change.id));
}

export type Heads = Map<string, [Change<Register>, ...Change<Register>[]]>;

/** For each field, the sets that no other replaces. The last one shows. */
export function standing(sets: Change<Register>[]): Heads {
  const ruled = new Set(sets.filter(byReferee).map(({ id }) => id));
  const replaced = new Set<string>();
  for (const change of sets) {
    for (const old of change.data.replaces ?? []) {
      // A player's never replaces a referee's: the two are then in conflict.
      if (byReferee(change) || !ruled.has(old)) replaced.add(`${change.data.field} ${old}`);
    }
  }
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
