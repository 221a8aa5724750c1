import type { Change } from "../rules/changes";
import { ofKind } from "../rules/changes";
import { foldGame, type Game } from "../rules/game";
import { fold, type Sheet } from "../rules/sheet";
import type { Stamped } from "../store/database";
import { gameOf, isErased, type Ledger, LOCAL, type Place, samePlace } from "../store/ledger";
import type { Transaction } from "../store/transaction";
import { words } from "../words/words";

/** A character as this phone holds it, with the game that governs it. */
export interface LoadedCharacter extends Place {
  ledger: Stamped<Ledger>;
  game: Game;
  /** The join that `game` is read from: its own, except for a copy of a monster. */
  gameJoin: string;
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

/** How the id of this phone's own copy of a monster starts. */
export const MONSTER_PREFIX = "monster-";

export const isMonster = ({ join, character }: Place): boolean =>
  join === LOCAL && character.startsWith(MONSTER_PREFIX);

export const loadGame = async (tx: Transaction, join: string): Promise<Game> =>
  foldGame((await tx.ledger(gameOf({ join }))).changes);

export async function loadCharacter(
  tx: Transaction,
  { join, character }: Place,
): Promise<LoadedCharacter> {
  // A monster is never sent, but plays by the rules of the game that its phone has joined.
  const gameJoin = (isMonster({ join, character }) && (await tx.joins())[0]?.id) || join;
  const [ledger, shared, access] = await Promise.all([
    tx.ledger({ join, character }),
    tx.ledger(gameOf({ join: gameJoin })),
    tx.join(join),
  ]);
  return {
    join,
    character,
    ledger,
    gameJoin,
    game: foldGame(shared.changes),
    referee: access?.role === "referee",
    outdated: !!(ledger.newer ?? shared.newer),
  };
}

/** Each bare roll is someone else's, so its game stops, which give its id as reason, are its own. */
function foldApart(changes: Change[], foldOf: (changes: Change[]) => Sheet | null): Sheet | null {
  const stoppedBy = (roll?: string) =>
    foldOf(changes.filter(({ kind, data }) => kind !== "pause" || data.reason === roll));
  const stopped = new Set(ofKind(changes, "pause").map(({ data }) => data.reason));
  const sheet = stoppedBy();
  if (!sheet) return null;
  const all = [...sheet.conditions, ...sheet.past].map((condition) => {
    const own = stopped.has(condition.id) && stoppedBy(condition.id);
    return (
      (own && [...own.conditions, ...own.past].find(({ id }) => id === condition.id)) || condition
    );
  });
  return { ...sheet, conditions: all.filter((c) => !c.ended), past: all.filter((c) => c.ended) };
}

export function playAt(loaded: LoadedCharacter, now: number): Play | null {
  const foldOf = (changes: Change[]) =>
    fold(changes, loaded.game.settings, now, loaded.join === LOCAL, loaded.game.grimoire);
  const sheet = samePlace(loaded, BARE)
    ? foldApart(loaded.ledger.changes, foldOf)
    : foldOf(loaded.ledger.changes);
  return sheet && { ...loaded, sheet, now };
}

/** A referee edits any sheet; a player, their own creation until a referee approves it. */
export const mayEdit = (play: Play): boolean => play.referee || !play.sheet.approved;

export const whyNoSheet = ({ ledger, outdated }: LoadedCharacter): string =>
  isErased(ledger) ? words.erased : outdated ? words.needsUpdate : words.awaitingSheet;
