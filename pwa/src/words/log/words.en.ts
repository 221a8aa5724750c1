import { lines } from "../../../generated/log.en";
import type { Words } from "./words.fr";

export const en: Words = {
  byReferee: "Referee",
  undone: "Undone",
  restored: "Restored",
  inert: "No effect",
  earlier: "Earlier event",
  unsent: "Waiting to send",
  unconfirmed: "Unconfirmed",
  reason: "Reason",
  optionalReason: "Reason for an undo (optional)",
  older: "Older actions",
  empty: "The log starts with a character.",
  lines,
};
