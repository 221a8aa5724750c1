import { catalogue } from "../../words/catalogue";
import { fr, type Words } from "./words.fr";

export const editorWords: Words = catalogue(fr, () => import("./words.en" /* pack: en-referee */));
