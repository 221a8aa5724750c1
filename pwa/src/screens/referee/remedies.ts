import type { Remedy } from "../../rules/tables";
import { remediesText } from "../../words/conditions/remedies";
import { words } from "../../words/words";
import { refereeWords } from "./words";

/** "Antidote (soi ou compagnon)": short enough for a card, and not addressed to the victim. */
export const briefRemedies = (remedies: Remedy[]): string =>
  remedies.length
    ? remediesText(remedies, (by) => by.map((each) => refereeWords.helpers[each]).join(words.or))
    : refereeWords.noRemedy;
