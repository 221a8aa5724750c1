import { catalogue } from "../catalogue";
import { en } from "./words.en";
import { fr, type Words } from "./words.fr";

export const bagWords: Words = catalogue(fr, en);
