// What the store keeps beside each ledger, so that no screen has to fold it.
import type { Checkpoint } from "../rules/checkpoint";
import type { Game } from "../rules/game";
import type { Sheet } from "../rules/sheet";
import { DEFAULT_SETTINGS } from "../rules/tables";
import type { Place } from "./ledger";

/** What a ledger has for the server, or has had turned down. */
export interface Outbox extends Place {
  unsent: number;
  rejected: number;
  sealed: number;
  /** The sum of the three above. Indexed, so that outboxes are found at once. */
  waiting: number;
}

/** Hashes of a game's definitions: each entry's under its id, and all the rest under "". */
export type Hashes = Record<string, number>;

/** A sheet as lists read it: without what only its own screen shows. */
export const listed = ({
  past,
  about,
  scores,
  bonuses,
  reserves,
  refills,
  refereed,
  returned,
  paused,
  ...rest
}: Sheet) => rest;
export type ListedSheet = ReturnType<typeof listed>;

export interface Summary extends Place {
  /** Null for a game's ledger, and until a character's `create` arrives. */
  sheet: ListedSheet | null;
  /** How many items it has in review, deaths to confirm aside. Counted on a referee's phone. */
  review: number;
  /** When the latest change was made, and the latest by the player (0 if none). */
  news: number;
  playerNews: number;
  /** Every code that it has had, so that a scanned card is found without reading any ledger. */
  codes?: string[];
  /** The details of an exception in the fold. The sheet is then the one that it was created with. */
  fault?: string | undefined;
  /** When it was folded, and when it next changes by itself: at a deadline or a refill hour. */
  from: number;
  until: number;
  /** What it took from its game. */
  basis: Hashes;
}

/** All that a fold gives. A game's ledger has its `game` and `hashes`, and a character's its sheet. */
export interface Folded extends Summary {
  sheet: Sheet | null;
  game?: Game | undefined;
  hashes?: Hashes | undefined;
  /** In memory only, after a fold. */
  checkpoint?: Checkpoint | undefined;
}

export const summaryOf = ({ sheet, game, hashes, checkpoint, ...rest }: Folded): Summary => ({
  ...rest,
  sheet: sheet && listed(sheet),
});

/** The rules of a phone that has joined no game and changed no setting. */
export const NO_GAME: Game = {
  name: "",
  settings: DEFAULT_SETTINGS,
  house_rules: "",
  event: 1,
  calendar: [],
  pastTerms: { entries: {}, instantUntil: 0 },
  review: [],
  grimoire: {
    entries: [],
    counters: [],
    rules: [],
    versions: {},
    restricted: {},
    edited: 0,
    experience: null,
  },
};

/** For a ledger that holds nothing. */
export const nothingFolded = ({ join, character }: Place): Folded => ({
  ...{ join, character, sheet: null, review: 0, news: 0, playerNews: 0 },
  ...{ from: 0, until: Number.MAX_SAFE_INTEGER, basis: {} },
});

/** Whether a fold at `now`, under that game, would give the same again. */
export const isFresh = (
  { from, until, basis }: Summary,
  { hashes }: Folded,
  now: number,
): boolean =>
  from <= now &&
  now < until &&
  Object.entries(basis).every(([key, hash]) => hash === (hashes?.[key] ?? 0));

/** An error as a user can pass it on. Safari and Firefox leave the message out of the stack. */
export function detailsOf(error: unknown): string {
  const stack = (error as Error | null)?.stack ?? "";
  return stack.startsWith(`${error}`) ? stack : `${error}\n${stack}`;
}
