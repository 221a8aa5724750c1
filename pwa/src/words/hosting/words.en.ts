import type { Words } from "./words.fr";

export const en: Words = {
  working: "One moment…",

  keepTitle: "Keep your referee link",
  keepWhy:
    "There is no account and no password: this link opens the whole game. Put it somewhere other than this device, and give it only to referees.",
  refereeLink: "Referee link",
  copy: "Copy the link",
  copied: "Link copied",
  saveLink: "Store it in a file",
  kept: "I have put it somewhere safe",
  goOn: "Continue",

  firstSteps: "First steps",
  steps: {
    settings: ["Check the settings", "The defaults follow the written rules."],
    rulebook: ["Fill the grimoire", "Your spells and items, from a spreadsheet or by hand."],
    roster: ["Add the characters", "From your registration sheet, as it is."],
    referee: ["Invite a second referee", "Their phone will hold the whole game too."],
    cards: ["Print the cards", "Each one puts a sheet on a phone."],
    copy: ["Keep a copy elsewhere", "One file that can put everything back online."],
  },
  done: "Done",
  guide: "Read the guide (needs signal)",
  hideSteps: "Hide this list",
  unready: {
    absent: ["Have not joined", "Send them their link, or their card."],
    online: ["Not yet ready offline", "They still have to open the app with a signal."],
    outdated: ["On an older version", "Opening the app with a signal updates it."],
  },
  allReady: "Every phone is ready.",
  noPlayers: "There is nobody to wait for yet.",

  onServer: "On the server",
  download: "Download a backup",
  downloadHint: "It holds the codes and the private notes: keep it to yourself.",
  another: "Create another game",
  delete: "Delete the game",
  deleteWarning:
    "No code or card will work any more. Other phones keep what they hold, and the host may have one last backup for 30 days.",
  typeName: (name) => `To confirm, type “${name}”`,
  deleteForGood: "Delete for good",

  kilobytes: "kB",
  megabytes: "MB",
  problems: {
    unreachable: "The server cannot be reached. Check the network, then try again.",
    no_host_code: "This takes the host code.",
    wrong_host_code: "This is not this server’s host code.",
    too_many_attempts: "Too many wrong codes: try again in 10 minutes.",
    too_many_games: "This server has no room left: ask its host.",
    too_many_today: "Five games have already been created from here today: try again tomorrow.",
    invalid: "This name will not do: try another.",
    wrong_name: "This is not the name of this game.",
    unknown_game: "This game is not on the server.",
    game_exists:
      "The server already has this game, and has left it as it was. Join it with a code.",
    replace_needed:
      "This game is already on the server. If you go back to the backup, phones will bring back the later changes that they hold.",
    bad_file: "This file cannot be restored. Nothing has changed.",
    disk_full: "The server’s disk is full.",
  },
};
