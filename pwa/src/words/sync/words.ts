import { catalogue } from "../catalogue";
import { fr, type Words } from "./words.fr";

export const joinWords: Words = catalogue(fr, () => import("./words.en" /* pack: en-player */));

/** Why joining or syncing failed, from a `SyncError`'s code. */
export const problemText = (code: string): string =>
  (joinWords.problems as Record<string, string>)[code] ?? joinWords.failed;
