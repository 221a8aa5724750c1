import type { Words } from "./words.fr";

export const en: Words = {
  stages: { dying: "Dying", killed: "Deaths to confirm", lasting: "Active effects" },
  onlyHere: "On this phone only",
  mayBeStale: "What was played with no signal may be missing.",
  quiet: "Nobody is known to be dying, enchanted or cursed.",

  groupRoll: "Group roll",
  victimsOf: (danger) => `${danger}: who?`,
  npc: "NPC with no sheet",
  addNpc: "Add an NPC with no sheet",
  removeNpc: (score) => `Remove the NPC with a score of ${score}`,
  chooseAll: (n) => `Choose all ${n}`,
  proceed: (n) => `Continue with ${n} victim${n > 1 ? "s" : ""}`,
  proceedWith: (sheets) => `Continue with ${sheets}`,
  grantHint: "Counters, abilities, effects with no dice",
  everyonePresent: (n) => `Everyone present (${n})`,
  skipsDead: (names) => `Without those whose death is to be confirmed: ${names}.`,
  withDead: (n) => `Count them too (${n})`,
  mayWard: (names) => `Ask before you roll, since they could ward it off: ${names}.`,
  deadLeftOut: (names) => `No roll for the dead: ${names}.`,
  insight: "Learns one fact about this danger.",
  tellPlayers:
    "Call out the results: a phone with no signal gets them only by QR code, from the sheet.",

  wrapUp: (n) => `Event ${n} wrap-up`,
  unsynced: "Not synced",
  byDevices: "From the server: devices with no sync in the last hour.",
  bySheets:
    "From the sheets, without the server: no action received from the player in the last hour.",
  never: "no news",
  showList: "Show the list",
  curses: "Active curses",
  otherItems: "Other items to review",
  settle: "Settle",

  nextEvent: "Next event",
  aboutNext:
    "HP, MP, techniques, saves and uses by fight, rest, day or event will be refilled, and check-in cleared. Sheets, codes and deaths stay, unconfirmed ones too. An action that arrives late will go to the log and leave the new event alone, except a curse or a death, which you will review.",
  countersRefilled: "Counters refilled",
  countersKept: "Counters kept",
  stillDying: (n) => `Lethal countdowns still running, which will be cancelled: ${n}.`,
  whatStays: "Effects to keep",
  kept: "stays",
  dropped: "ends",
  start: (n) => `Start event ${n}`,
  insist: "Start another one anyway",
  event: (n) => `Event ${n}`,
  started: (n, ago) => `Event ${n} started ${ago}.`,
  refilled: "Each phone will follow at its next sync.",
};
