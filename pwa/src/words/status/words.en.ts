import type { Words } from "./words.fr";

export const en: Words = {
  title: "App status",
  readiness: {
    checking: "The app is copying itself to this phone. Keep it open for a moment, with signal.",
    ready: "The whole app is on this phone: it opens and works in airplane mode.",
    insecure:
      "This address uses plain HTTP, and browsers keep offline mode for HTTPS. The app works while the server can be reached, and your data stays on this phone. Ask the organisers for the https:// address.",
    failed:
      "The app could not copy all of itself to this phone. It needs signal, a valid certificate, some free space and an ordinary browser, outside private browsing.",
  },
  altered:
    "The signal is not the cause: the host alters the app’s files, and the app refuses to keep them. Tell the organisers.",
  updateHelp:
    "It happens by itself, at the next start at the latest. Your sheets, countdowns and unsent actions are kept.",
  update: "Update",
  install: "Install",
  installed: "The app is installed on this phone.",
  installNow: "Install Besace",
  installHelp: {
    inApp: [
      "You are in another app’s browser, which keeps nothing safely.",
      "In its menu, choose “Open in browser”, then come back to this screen.",
    ],
    ios: [
      "In Safari, tap Share (behind “•••” from iOS 26), then “Add to Home Screen”.",
      "Open Besace from its icon, with signal.",
      "Create your sheet or enter your code only there: Safari does not share its data with the app, and erases it after seven days without a visit.",
    ],
    android: ["Open the browser’s ⋮ menu.", "Choose “Install app” or “Add to Home screen”."],
    desktop: [
      "Look for “Install” in the address bar or the browser’s menu.",
      "Otherwise a bookmark will do: this address opens with no network too.",
    ],
  },
  storage: "Storage",
  persistent: "The browser has promised to keep your data.",
  evictable:
    "The browser could erase your data if it runs short of space. Installing the app helps, and a backup protects you.",
  persist: "Ask to keep it",
  backup: "Backup",
  yourData: "Your data",
  data: [
    [
      "What is stored",
      "Outside a game, everything stays on this phone. In a game, the organisers’ server stores your sheet, your player name, your actions and their times, the referees’ notes, your kind of phone, its app’s version and its last sync.",
    ],
    [
      "Who sees it",
      "The referees and whoever runs the server. Anyone with your code sees your sheet and your log, without the notes.",
    ],
    [
      "Having it erased",
      "Ask a referee to erase your character: it will be removed from the server, its backups and the phones. Also ask for the copies and exports that people made to be deleted.",
    ],
  ],
  noAlarm:
    "No alarm rings on a locked phone. Countdowns stay right: remember the time that they show.",
  version: (app, rules) => `Version ${app} · outcome tables ${rules}`,
};
