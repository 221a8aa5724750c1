import { catalogue } from "../../../words/catalogue";
import { fr, type Words } from "./words.fr";

export const erasureWords: Words = catalogue(fr, () => import("./words.en" /* pack: en-referee */));
