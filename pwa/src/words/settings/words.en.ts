import type { Words } from "./words.fr";

export const en: Words = {
  theme: "Theme",
  themes: { sunlight: "Sunlight", dark: "Dark", night: "Night" },
  language: "Language",
  rules: "Rules of the game",
  local: "These settings apply to sheets kept on this phone only.",
  ofGame: (game) => `The referees of “${game}” choose these settings.`,
  past: "A change never rewrites a past roll.",
  house: "House rule",
  yes: "Yes",
  no: "No",
  off: "None",
  names: {
    criticals: "Critical successes and failures",
    turn_seconds: "Length of a turn",
    starting_score: "Starting resistance score",
    saves_from: "Saves follow",
    save_after_roll: "Save allowed after the roll",
    refill_hour: "Daily refill time",
    show_techniques: "Martial techniques counter",
    bleed_out_minutes: "Bleed-out at 0 HP",
    tie: "Tied grapple",
    pool_cap: "Most attackers against a player",
    starting_xp: "Starting XP",
    xp_carried: "Share of earned XP that goes to the next character (%)",
    instant_requests: "Pass legal requests at once",
  },
  choices: {
    mental: "Mental",
    endurance: "Endurance",
    physique: "Physique",
    highest: "The highest",
    everyone: "One for everyone",
    nothing: "Nothing changes",
    initiator: "The initiator wins",
  },

  backup: "Backup",
  backupHelp:
    "A file with all that this phone holds, access codes included: keep it to yourself. Importing it adds what is missing and erases nothing.",
  exportFile: "Export a file",
  share: "Share",
  importFile: "Import a file",
  imported: (n) =>
    n
      ? `Import done: ${n} ${n > 1 ? "actions" : "action"} added.`
      : "Nothing new: it was all here already.",
  rulesChanged: "This file changed this phone’s own rules:",
  unchanged: "Nothing was changed.",
  refusals: {
    foreign: "This file is not a Besace backup, or it is incomplete.",
    newer: "This file comes from a newer version: update the app.",
    damaged: "This backup is damaged.",
    large: "This file is too large to be a backup.",
  },
};
