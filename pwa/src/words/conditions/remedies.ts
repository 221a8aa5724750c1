import type { Helper, Remedy } from "../../rules/tables";
import { words } from "../words";
import { addressing, conditionWords } from "./words";

export const whoMay = (by: Helper[], referee = false): string =>
  addressing(referee).who[by[1] || !by[0] ? "anyone" : by[0]];

/** "Révéler, puis Exorciser ou Résoudre (toi ou un compagnon)". */
export function remediesText(remedies: Remedy[], who: (by: Helper[]) => string = whoMay): string {
  const helpers = [...new Set(remedies.map(({ by }) => who(by)))];
  const name = ({ means, by }: Remedy) =>
    helpers.length > 1
      ? `${conditionWords.means[means]} (${who(by)})`
      : conditionWords.means[means];
  const steps = [remedies.filter(({ after }) => !after), remedies.filter(({ after }) => after)]
    .filter((step) => step.length)
    .map((step) => step.map(name).join(words.or))
    .join(conditionWords.andThen);
  return helpers.length === 1 ? `${steps} (${helpers[0]})` : steps || conditionWords.none;
}
