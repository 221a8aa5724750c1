// A group roll lives in the address, so that Back and a reload keep it. A victim is a character's
// id or, for an NPC with no sheet, a score.

import { type LoadedCharacter, loadCharacter } from "../../../app/character";
import { go } from "../../../app/route";
import { dropUnsaved } from "../../../app/unsaved";
import { SCORES } from "../../../rules/tables";
import type { Place } from "../../../store/ledger";
import { BARE, gameOf } from "../../../store/ledger";
import type { Transaction } from "../../../store/transaction";

export const groupAddress = (...path: string[]): string => `/referee/group/${path.join("/")}`;

/** The named effect waits until a roll uses it. Saves declared for a roll given up do not. */
export function startRoll(join: string, ...path: string[]): void {
  dropUnsaved(gameOf({ join }), "saves");
  go(groupAddress(...path));
}

export const npcScore = (victim: string): number | undefined =>
  SCORES.find((score) => `${score}` === victim);

const placeOf = (join: string, victim: string): Place =>
  npcScore(victim) === undefined ? { join, character: victim } : BARE;

export const loadVictims = (
  tx: Transaction,
  join: string,
  victims: string[],
): Promise<LoadedCharacter[]> =>
  Promise.all(victims.map((victim) => loadCharacter(tx, placeOf(join, victim))));
