import { catalogue } from "../catalogue";
import { fr, type Words } from "./words.fr";

export const grappleWords: Words = catalogue(fr, () => import("./words.en" /* pack: en-player */));
