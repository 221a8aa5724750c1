import { catalogue } from "../catalogue";
import { en } from "./words.en";
import { fr, type Words } from "./words.fr";

export const seasonWords: Words = catalogue(fr, en);
