// A ledger is all that a phone holds about one character, or about one game, under one join.

import { LIMITS } from "../../generated/kinds";
import {
  byReferee,
  type Change,
  type Draft,
  isRegister,
  KINDS,
  MAX_ORDER,
  type Register,
  type Role,
} from "../rules/changes";
import { currentEvent } from "../rules/events";

import { compare, inOrder, liveChanges, standing } from "../rules/history";

import { newId } from "./random";

/** The join of characters and settings that belong to no game. */
export const LOCAL = "local";
/** In place of a character's id: the ledger of the game itself. */
export const GAME = "";

export interface Place {
  join: string;
  character: string;
}

/** Rolls made with a bare score are kept on a character that no list shows. */
export const BARE: Place = { join: LOCAL, character: "bare-score" };

/** The code of a rejection for what came under a seal that the server refused. */
export const WITHDRAWN = "bad_seal";

/** The code with which a server older than the phone turns a change down, until its update. */
export const UNKNOWN_KIND = "unknown_kind";
/** The refusals that the host can lift. Such a change still counts, and waits in the outbox. */
export const isPostponed = (code: string): boolean => [UNKNOWN_KIND, "over_quota"].includes(code);

export interface Rejection {
  change: Change;
  code: string;
  message: string;
}

/** A referee's hand-over. It is kept once answered, for a server that is restored. */
export interface Sealed {
  bundle: string;
  seal: string;
  /** The changes that count on the strength of the seal alone. */
  unconfirmed: string[];
  accepted?: boolean;
  /** When the server last refused the seal, and how long to wait before asking again. */
  refused?: { at: number; wait: number };
}

export interface Ledger extends Place {
  /** Only what this version can read. */
  changes: Change[];
  /** What it cannot, from a later version: kept and passed on, but out of the fold. */
  newer?: Change[];
  /** The outbox: ids of the changes that the server has not acknowledged. */
  unsent: string[];
  /** Out of the fold, and kept in sight. */
  rejected: Rejection[];
  sealed: Sealed[];
}

export const emptyLedger = ({ join, character }: Place): Ledger => ({
  join,
  character,
  changes: [],
  unsent: [],
  rejected: [],
  sealed: [],
});

/** A ledger that can be edited apart. Changes are never edited, so the two share them. */
export const copyOf = <T extends Ledger>({ changes, ...rest }: T): T => ({
  ...JSON.parse(JSON.stringify(rest)),
  changes: [...changes],
});

export const everyChange = ({ changes, newer }: Ledger): Change[] =>
  newer ? changes.concat(newer) : changes;

/** Once sorted, such a ledger holds its tombstone and nothing else. */
export const isErased = ({ changes }: Ledger): boolean =>
  changes.length === 1 && changes[0]?.kind === "erase";

export const gameOf = ({ join }: Pick<Place, "join">): Place => ({ join, character: GAME });

export const samePlace = (a: Place, b: Place | null | undefined): boolean =>
  a.join === b?.join && a.character === b.character;

/** A draft with its id chosen, so that others can name it, or with the action that it completes. */
export type Prepared = Draft & { fixed?: Partial<Pick<Change, "id" | "order" | "action">> };

export const changeId = (role: Role): string => role.charAt(0) + newId();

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
  const relevant = ledger.changes.filter(({ kind }) => ["event", "undo", "redo"].includes(kind));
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

/** Add the changes that the ledger does not hold yet, and return them. It then needs sorting. */
export function adopt(ledger: Ledger, changes: Change[]): Change[] {
  if (isErased(ledger)) return [];
  const held = new Set(
    [...everyChange(ledger), ...ledger.rejected.map((r) => r.change)].map((c) => c.id),
  );
  const added = changes.filter(({ id }) => !held.has(id) && held.add(id));
  ledger.changes = ledger.changes.concat(added);
  return added;
}

export type Signed = Pick<Sealed, "bundle" | "seal">;

export const sameSeal = (a: Signed, b: Signed): boolean =>
  a.seal === b.seal && a.bundle === b.bundle;
