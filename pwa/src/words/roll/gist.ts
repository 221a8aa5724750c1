import type { Exposure } from "../../rules/resistances";
import { consequence, durationFactor } from "../../rules/resistances";
import type { Outcome } from "../../rules/tables";
import { tables } from "../../rules/tables";
import { conditionWords } from "../conditions/words";
import { lengthText } from "../time";
import { rollWords } from "./words";

/** What an outcome would do, in a few words. */
export function gist(exposure: Omit<Exposure, "score">, outcome: Outcome): string {
  const { holds, countdown_die } = tables.effects[exposure.danger][outcome];
  if (!holds) return rollWords.noEffect;
  const { lethal, length } = consequence(exposure, outcome, 1);
  if (exposure.effect?.length && length) {
    return lethal ? `${rollWords.death}, ${lengthText(length)}` : lengthText(length);
  }
  if (lethal) return countdown_die ? rollWords.deathIn(countdown_die) : rollWords.death;
  const factor = durationFactor(outcome);
  return factor ? conditionWords.factor(factor) : rollWords.holds;
}
