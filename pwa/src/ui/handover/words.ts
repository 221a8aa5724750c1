import { Refusal } from "../../exchange/handover/refusal";
import { catalogue } from "../../words/catalogue";
import { words } from "../../words/words";
import { en } from "./words.en";
import { fr, type Words } from "./words.fr";

export const handoverWords: Words = catalogue(fr, en);

/** Whatever is not a refusal comes from the store. */
export const explain = (error: unknown): string =>
  error instanceof Refusal ? handoverWords.problems[error.problem] : words.storeUnreadable;
