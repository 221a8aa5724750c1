import { catalogue } from "../catalogue";
import { en } from "./words.en";
import { fr, type Words } from "./words.fr";

export const joinWords: Words = catalogue(fr, en);

/** Why joining or syncing failed, from a `SyncError`'s code. */
export const problemText = (code: string): string =>
  (joinWords.problems as Record<string, string>)[code] ?? joinWords.failed;
