// A ledger is all that a phone holds about one character, or about one game, under one join.

import type { Change, Draft, Role } from "../rules/changes";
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

/** The refusal that the host can lift. Such a change still counts, and waits in the outbox. */
export const isPostponed = (code: string): boolean => code === "over_quota";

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
