import { catalogue } from "../catalogue";
import { fr, type Words } from "./words.fr";

export const settingsWords: Words = catalogue(fr, () => import("./words.en" /* pack: en-player */));
