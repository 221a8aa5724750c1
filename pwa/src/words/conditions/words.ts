import { catalogue } from "../catalogue";
import { en } from "./words.en";
import { fr, type Words } from "./words.fr";

export const conditionWords: Words = catalogue(fr, en);

/** The words that say "you" to a player, and do not to a referee. */
export const addressing = (referee: boolean): Words["neutral"] =>
  referee ? conditionWords.neutral : conditionWords;
