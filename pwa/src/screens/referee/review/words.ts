import { catalogue } from "../../../words/catalogue";
import { en } from "./words.en";
import { fr, type Words } from "./words.fr";

export const reviewWords: Words = catalogue(fr, en);
