// An entry's secret nature is a private register of the game: only referees' phones hold it.

import { type Change, type Draft, ofKind } from "../rules/changes";
import type { Condition } from "../rules/conditions";
import { liveChanges, shownValues, standing } from "../rules/history";
import { gameOf } from "../store/ledger";
import type { Transaction } from "../store/transaction";
import type { LoadedCharacter } from "./character";

/** Among the game's changes, that effect's secret nature, or "" if none is written. */
export const secretNature = (changes: Change[], effect: string): string =>
  `${shownValues(standing(ofKind(liveChanges(changes), "secret")))[`nature.${effect}`] ?? ""}`;

/** What tells the player a condition's secret nature, if this phone knows it and they do not. */
export async function disclosure(
  tx: Transaction,
  loaded: LoadedCharacter,
  { id, effect, nature }: Condition,
): Promise<Draft<"disclose">[]> {
  if (!effect?.secret || nature !== null) return [];
  const text = secretNature((await tx.ledger(gameOf(loaded))).changes, effect.id);
  return text ? [{ kind: "disclose", data: { condition: id, text } }] : [];
}
