import { catalogue } from "../../words/catalogue";
import { en as sharedEn } from "../../words/hosting/words.en";
import { fr as sharedFr } from "../../words/hosting/words.fr";
import { en } from "./words.en";
import { fr } from "./words.fr";

/** With those that a referee's screens also use. */
export const hostingWords = catalogue({ ...sharedFr, ...fr }, { ...sharedEn, ...en });
