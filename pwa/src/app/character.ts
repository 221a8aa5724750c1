import type { Game } from "../rules/game";
import type { Sheet } from "../rules/sheet";
import { gameOf, isErased, type Ledger, LOCAL, type Place } from "../store/ledger";
import type { Reader } from "../store/reader";
import { NO_GAME } from "../store/summary";
import { words } from "../words/words";

/** A character as this phone holds it, with the game that governs it. */
export interface LoadedCharacter extends Place {
  ledger: Ledger;
  /** Null until its `create` arrives, once it is erased, and after a `fault` in the fold. */
  sheet: Sheet | null;
  fault?: string | undefined;
  now: number;
  /** When its sheet next changes by itself. */
  until: number;
  game: Game;
  /** The join that `game` is read from: its own, except for a copy of a monster. */
  gameJoin: string;
  referee: boolean;
  /** Whether it, or its game, holds changes that only a later version can read. */
  outdated: boolean;
}

/** A character that has a sheet. */
export interface Play extends LoadedCharacter {
  sheet: Sheet;
}

export const playOf = (loaded: LoadedCharacter | undefined): Play | null =>
  loaded?.sheet ? (loaded as Play) : null;

export const loadGame = async (tx: Reader, join: string): Promise<Game> =>
  (await tx.folded(gameOf({ join }))).game ?? NO_GAME;

export async function loadCharacter(
  tx: Reader,
  { join, character }: Place,
): Promise<LoadedCharacter> {
  const place = { join, character };
  const gamePlace = await tx.gameOf(place);
  const [ledger, { sheet, fault, until }, shared, game, access, now] = await Promise.all([
    tx.ledger(place),
    tx.folded(place),
    tx.ledger(gamePlace),
    loadGame(tx, gamePlace.join),
    tx.join(join),
    tx.now(),
  ]);
  return {
    ...{ join, character, ledger, fault, now, until, game },
    sheet: fault ? null : sheet,
    gameJoin: gamePlace.join,
    referee: access?.role === "referee",
    outdated: !!(ledger.newer ?? shared.newer),
  };
}

/** A referee edits any sheet; a player, their own creation until a referee approves it. */
export const mayEdit = (play: Play): boolean => play.referee || !play.sheet.approved;

export function whyNoSheet({ ledger, outdated, fault }: LoadedCharacter): string {
  if (fault) return words.foldFailed;
  return isErased(ledger) ? words.erased : outdated ? words.needsUpdate : words.awaitingSheet;
}

/** Whether the game sells anything to this character. If not, it sees nothing of learning. */
export const mayLearn = ({ game, sheet, join }: Play): boolean =>
  join !== LOCAL &&
  sheet.status !== "dead" &&
  (hasPrices(game) || sheet.requests.some(({ state }) => state === "pending"));

export const hasPrices = ({ grimoire }: Game): boolean =>
  grimoire.entries.some((entry) => entry.price && !("hidden" in entry));

/** Whether the game is more than one weekend, so that a character has a history to read. */
export const hasSeason = (game: Game): boolean =>
  game.event > 1 || game.calendar.length > 0 || hasPrices(game);
