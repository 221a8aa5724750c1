import type { Words } from "./words.fr";

export const en: Words = {
  belongings: "Abilities, counters and description",
  start: "starting value",
  maximum: "maximum",
  writeGrimoire: "Write the grimoire",
  unnamed: "Unnamed",
  builds: "Starting build",
  order: "Physique · Endurance · Mental",
  pickBuild: "Pick one of the starting builds.",
  free: "Custom values, from a paper sheet",
  characteristics: "Characteristics",
  bonuses: "Bonuses",
  identity: "Player and group",
  confirm: "Create the sheet",
  editTitle: "Edit the sheet",
  locked: "This sheet is approved: only a referee can edit it.",
  onThisPhone: "On this phone only",
  remove: (name) => `Delete ${name}`,
  removeWarning: "The sheet and its log will be erased for good.",
  removeForGood: "Delete for good",
};
