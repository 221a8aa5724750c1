import { foldGame, type Game } from "../rules/game";
import { fold, type Sheet } from "../rules/sheet";
import type { Stamped } from "../store/database";
import { gameOf, type Ledger, LOCAL, type Place } from "../store/ledger";
import type { Transaction } from "../store/transaction";

/** A character as this phone holds it, with the game that governs it. */
export interface LoadedCharacter extends Place {
  ledger: Stamped<Ledger>;
  game: Game;
  referee: boolean;
  /** Whether it, or its game, holds changes that only a later version can read. */
  outdated: boolean;
}

/** A character with its sheet at one moment. */
export interface Play extends LoadedCharacter {
  sheet: Sheet;
  now: number;
}

/** Rolls made with a bare score are kept on a character that no list shows. */
export const BARE: Place = { join: LOCAL, character: "bare-score" };

export const loadGame = async (tx: Transaction, join: string): Promise<Game> =>
  foldGame((await tx.ledger(gameOf({ join }))).changes);

export async function loadCharacter(
  tx: Transaction,
  { join, character }: Place,
): Promise<LoadedCharacter> {
  const [ledger, shared, access] = await Promise.all([
    tx.ledger({ join, character }),
    tx.ledger(gameOf({ join })),
    tx.join(join),
  ]);
  return {
    join,
    character,
    ledger,
    game: foldGame(shared.changes),
    referee: access?.role === "referee",
    outdated: !!(ledger.newer ?? shared.newer),
  };
}

export function playAt(loaded: LoadedCharacter, now: number): Play | null {
  const sheet = fold(loaded.ledger.changes, loaded.game.settings, now, loaded.join === LOCAL);
  return sheet && { ...loaded, sheet, now };
}

/** A referee edits any sheet; a player, their own creation until a referee approves it. */
export const mayEdit = (play: Play): boolean => play.referee || !play.sheet.approved;
