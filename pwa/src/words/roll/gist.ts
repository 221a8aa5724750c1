import type { Exposure } from "../../rules/resistances";
import { consequence } from "../../rules/resistances";
import type { Outcome } from "../../rules/tables";
import { tables } from "../../rules/tables";
import { lengthText } from "../time";
import { words } from "../words";
import { rollWords } from "./words";

/** What an outcome would do, in a few words. */
export function gist(exposure: Omit<Exposure, "score">, outcome: Outcome): string {
  const { holds, countdown_die, duration_factor } = tables.effects[exposure.danger][outcome];
  if (!holds) return rollWords.noEffect;
  const { lethal, length } = consequence(exposure, outcome, 1);
  if (exposure.effect?.length && length) {
    return lethal ? `${rollWords.death}, ${lengthText(length)}` : lengthText(length);
  }
  if (lethal) return countdown_die ? rollWords.deathIn(countdown_die) : rollWords.death;
  return duration_factor ? words.factor(duration_factor) : rollWords.holds;
}
