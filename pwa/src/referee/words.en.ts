import type { Words } from "./words";

export const en: Words = {
  needsCode: "This tab opens with a game’s referee code.",
  sections: {
    roster: "Roster",
    board: "Board",
    review: "Review",
    group: "Rolls",
    scan: "Scan",
    more: "More",
  },
  more: {
    game: ["Game", "Name, settings and house rules"],
    access: ["Codes and devices", "Invite, replace a code, revoke"],
    effects: ["Named effects", "Your own poisons and spells"],
    import: ["Import", "The registration sheet"],
    paper: ["Print", "Cards, poster and quick reference"],
    export: ["Export", "The roster and the log"],
    wrapup: ["Wrap-up", "Close the event, start the next"],
  },
  switchGame: "Game to referee",

  search: "Search",
  searchHint: "Character, player or group",
  found: (n) => `${n || "No"} sheet${n === 1 ? "" : "s"}`,
  showMore: "Show more",
  filters: {
    all: "All",
    absent: "Not here yet",
    unapproved: "To approve",
    npc: "NPC",
    archived: "Archived",
  },
  checkIn: "Checked in",
  walkIn: "Walk-in",
  newSheet: "New sheet",
};
