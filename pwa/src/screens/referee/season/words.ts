import { catalogue } from "../../../words/catalogue";
import { en } from "./words.en";
import { fr, type Words } from "./words.fr";

export const rulingWords: Words = catalogue(fr, en);
