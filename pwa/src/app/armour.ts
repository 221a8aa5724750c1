// A wound that armour took, and should not have.
import { actionOf, type Change, type Draft } from "../rules/changes";
import { countersOf, moving } from "./amounts";
import type { Play } from "./character";
import { Actions } from "./undo";

export const meetsArmour = (change: Change): change is Change<"adjust"> =>
  change.kind === "adjust" && !!change.data.absorb?.some(({ counter }) => counter);

/**
 * Moves to HP the points that these counters took. A wound by itself is undone and written again.
 * One that came with a spell or a roll must leave those alone, so the armour is given back instead.
 */
export function piercing(
  play: Play,
  wound: Change<"adjust">,
  took: Record<string, number>,
): Draft[] {
  const actions = new Actions(play.ledger.changes, play.referee);
  const { by, cause, during } = wound.data;
  if (!actions.isLive(wound)) return [];
  if (actions.linesOf(actionOf(wound)).length === 1) {
    const undo = actions.undoDrafts(wound);
    return undo.length ? [...undo, ...moving(play, { of: "hp" }, by, true)] : [];
  }
  return countersOf(play)
    .flatMap(({ id: counter }) => [
      ...moving(play, { of: "hp" }, -(took[counter] ?? 0), true),
      ...moving(play, { of: "counter", counter }, took[counter] ?? 0),
    ])
    .map((move) => ({ ...move, data: { ...move.data, cause, during } }) as Draft);
}
