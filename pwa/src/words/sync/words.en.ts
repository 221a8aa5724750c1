import type { Words } from "./words.fr";

export const en: Words = {
  code: "Code or link",
  hint: "It is on your card, on the poster or in the organisers’ message.",
  join: "Join",
  joining: "Connecting…",
  installFirst: "Install the app first",
  thenEnter: "Then open the app. If it asks for a code, here it is:",
  joinHere: "Join here anyway",
  kept: "This code is kept: the app will join by itself once it is open with signal. Until then, a referee can give you your sheet by QR code.",
  alreadyHere: (names) => `This phone is already in play: ${names}.`,
  addCode: "Add this code to this phone? If it is someone else’s, you would be playing as them.",
  add: "Add to this phone",
  cardOf: (name) => `Open ${name}’s sheet`,
  invitation: "Invitation",
  bring:
    "Bring a character, with its log. Its abilities and counters come back once a referee has approved them.",
  build: "Build your character. A referee will approve it.",
  correct:
    "This sheet has custom values. To enter the game, it must take a starting build, resistances and bonuses. A referee can change them.",

  title: "Sync",
  sync: "Sync now",
  syncing: "Syncing…",
  allSent: "Nothing to send",
  download: "Downloading the game",
  game: "Game",
  gameLost: "The server no longer knows this game. It is all still on this phone.",
  putBack: "Put it back online",
  myCode: "My code",
  lost: (n) =>
    `Referees’ actions that the server has lost: ${n}. They still count here. Keep this phone, and show your sheet to a referee.`,
  refusedChanges: "Rejected actions: they do not count",
  retry: "Send again",
  forget: "Forget",
  leave: "Leave this game",
  leaveSafe: "Nothing is waiting to be sent. You will need a code to come back.",
  leaveUnsafe: (n) => `Actions not yet on the server: ${n}. To keep them, sync or make a backup.`,
  leaveUnsure:
    "This phone may hold the only copy of some actions. To keep them, join with a new code or make a backup.",
  stopRefereeing: "Stop refereeing on this phone",
  handBack: (name) => `Remove ${name} from this phone`,
  erase: "Remove from this phone",
  eraseAnyway: "Remove and lose these actions",

  failed: "The server could not answer. Nothing is lost.",
  problems: {
    malformed: "A code has 12 letters and digits, or 16 for referees.",
    unreachable: "The server is out of reach for now. Nothing is lost.",
    unrecognised: "Another page is answering for the server: the Wi-Fi’s login page, perhaps.",
    unknown_code: "The server does not know this code, or not yet. Check it with a referee.",
    provisional:
      "Your sheet counts, and you can play. The server will get it from the referee who gave it to you, or from one that you show it to.",
    replaced_code: "This code was replaced. Ask a referee for the new one.",
    too_many_attempts: "Wrong code, after many tries. The right one will still work.",
    character_needed: "This is an invitation code: you still have to choose your character.",
    character_taken: "This character is already in the game. Ask a referee for its code.",
    too_many_characters: "2,000 characters already await approval: tell a referee.",
    erased: "A referee has erased this character. This phone keeps nothing of it.",
    revoked: "A referee has ended this phone’s access. Your data stays here.",
    over_quota:
      "The game has reached its quota on this server: its host can lift it. What waits still counts, and will go by itself.",
    storage: "The phone’s storage is full or not answering.",
  },
  refused: "The server finds this action invalid.",
  reasons: {
    bad_seal: "Received by QR code, then withdrawn: the server finds no referee’s seal on it.",
    forbidden: "Only a referee can do that.",
    too_large: "Too large for the server.",
    id_taken: "The server has another version of it.",
    code_taken: "This code is already taken.",
    already_created: "This character already exists.",
    approval_needed:
      "Limit of 5,000 actions or 1 MB. It will be sent again once your sheet is approved.",
    game_full:
      "Limit of 100 MB for unapproved sheets. It will be sent again once your sheet is approved.",
    character_full: "Limit of 50,000 actions or 10 MB. A referee can still act for you.",
  },
};
