// From a set of changes to the ones that count. Mirrors `besace_rules/history.py`.

import { undone } from "./actions";
import type { Register } from "./changes";
import { byReferee, type Change, compare, KINDS } from "./changes";
import { addTo } from "./groupBy";
import { upgraded } from "./upgrade";

export { compare };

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
    | "doubtful_death"
    | "not_allowed"
    | "request"
    | "rival_answers"
    | "overdrawn"
    | "bought_twice"
    | "lost_raise"
    | "odd_purchase"
    | "cancelled_purchase"
    | "surplus";
  changes: [string, ...string[]];
  /** The figure at issue: milliseconds gained, or the score that the sheet had. */
  amount?: number;
  /** The field on which approvals differ. */
  field?: string;
  /** The other characters who have the same gift. */
  others?: string[];
}

export const item = (kind: ReviewItem["kind"], ...changes: ReviewItem["changes"]): ReviewItem => ({
  kind,
  changes,
});

/** The changes that this version understands and their authors may write, in order. */
export function inOrder(changes: Change[]): Change[] {
  const byId = new Map<string, Change>();
  for (const change of changes) {
    const traits = Object.hasOwn(KINDS, change.kind) && KINDS[change.kind];
    if (traits && (traits.player || byReferee(change))) byId.set(change.id, change);
  }
  return upgraded([...byId.values()].sort(compare));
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
    addTo(heads, field, change);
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
