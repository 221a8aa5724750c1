import { catalogue } from "../catalogue";
import { fr, type Words } from "./words.fr";

export const abilityWords: Words = catalogue(fr, () => import("./words.en" /* pack: en-player */));
