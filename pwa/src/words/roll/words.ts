import { catalogue } from "../catalogue";
import { fr, type Words } from "./words.fr";

export const rollWords: Words = catalogue(fr, () => import("./words.en" /* pack: en-player */));
