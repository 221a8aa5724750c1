// From what a screen asks for to the changes that a ledger holds.
import { LIMITS } from "../../generated/kinds";
import type { Change, Draft, Register, Role } from "../rules/changes";
import { byReferee, compare, isRegister, KINDS, MAX_ORDER } from "../rules/changes";
import { currentEvent } from "../rules/events";
import { inOrder, liveChanges, standing } from "../rules/history";
import { changeId, everyChange, type Ledger, LOCAL, type Prepared } from "./ledger";

export interface Author {
  role: Role;
  device: string;
  at: number;
}

/**
 * The sets that one change can name, then the rest. First come those that nothing replaces yet,
 * then a referee's, which count whatever is approved, then the latest.
 */
export function fitting(sets: Change<Register>[]): [named: string[], rest: string[]] {
  const heads = new Set([...standing(sets).values()].flat());
  const weight = (set: Change<Register>) => 2 * +heads.has(set) + +byReferee(set);
  const ids = [...sets].sort((a, b) => weight(b) - weight(a) || compare(b, a)).map(({ id }) => id);
  return [ids.splice(0, LIMITS.most_ids), ids];
}

/** A draft's data, with the sets that it replaces or the event that it is played in. */
function inContext(ledger: Ledger, draft: Draft): object {
  if (isRegister(draft)) {
    // A form that stayed open lists those that it saw, however many.
    if (draft.data.replaces && draft.data.replaces.length <= LIMITS.most_ids) return draft.data;
    const { field } = draft.data;
    const sets = inOrder(ledger.changes).filter(
      (c) => isRegister(c) && c.data.field === field,
    ) as Change<Register>[];
    const data = { replaces: sets.map(({ id }) => id), ...draft.data };
    const seen = new Set(data.replaces);
    if (seen.size > LIMITS.most_ids)
      [data.replaces] = fitting(sets.filter(({ id }) => seen.has(id)));
    return data;
  }
  if (!KINDS[draft.kind].per_event) return draft.data;
  const relevant = ledger.changes.filter(
    ({ kind }) => kind === "event" || kind === "undo" || kind === "redo",
  );
  return { event: currentEvent(liveChanges(relevant))?.data.number ?? 1, ...draft.data };
}

/** Turn drafts into the changes of one action, after all that the ledger holds, and queue them. */
export function append(
  ledger: Ledger,
  { role, device, at }: Author,
  ...drafts: Prepared[]
): Change[] {
  const joins = ({ kind }: Draft) => !(KINDS[kind].permanent && KINDS[kind].plain);
  // A plain change by itself names no action, so that an older phone can read it.
  const named = drafts.filter(joins).length > 1 || drafts.some(({ kind }) => !KINDS[kind].plain);
  let action = drafts[0]?.fixed?.action;
  let next = everyChange(ledger).reduce((order, change) => Math.max(order, change.order + 1), at);
  return drafts.map((draft) => {
    const { id = changeId(role), order = next++ } = draft.fixed ?? {};
    if (named && joins(draft)) action ??= id;
    const change = {
      ...{ id, character: ledger.character || null, kind: draft.kind, role, device, at },
      order: Math.min(order, MAX_ORDER[role]),
      // Through JSON, so that the phone keeps exactly what the server will get.
      data: JSON.parse(JSON.stringify(inContext(ledger, draft))),
      ...(action && joins(draft) && { action }),
    } as Change;
    ledger.changes.push(change);
    if (ledger.join !== LOCAL) ledger.unsent.push(id);
    return change;
  });
}
