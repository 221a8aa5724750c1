import type { Words } from "./words.fr";

export const en: Words = {
  print: "Print",
  everyone: "All the cards",
  aboutCards:
    "Four to a Letter or A4 page. A long sheet takes the room of two, to fold. Each code opens a sheet: hand them out in person.",
  inLots: "Print them one batch at a time",
  byGroup: "A group’s cards",
  oneCard: "A single card",
  poster: "Invitation poster",
  reference: "Quick reference",
  booklet: "The game’s booklet",
  ownRules: "Its rules and its grimoire",
  onePage: "One page",
  count: (n) => `${n || "No"} card${n === 1 ? "" : "s"}`,
  noCode: "No code",
  mintCodes: (n) => `Create the missing codes (${n})`,
  tags: "Tags",
  forProps: "For props",
  aboutTags: "Whoever scans a tag gets its effect. Cut on the dashes: the name stays outside.",
  effects: "Effects",
  copies: "Copies",
  prop: "The prop’s name (optional)",
  scanIt: "In Besace, tap Scan",
  cut: (name) => `${name}: the text is shortened in the printed code.`,
  leftOut: (names) => `Does not fit in a printed code: ${names}.`,
  aboutMonster: "Everyone who scans this code, or the card, gets their own copy.",
  loopback:
    "This address works only on this computer. Open the app at the one that phones will use before you print.",

  rule: (turn) =>
    `2d6: each die succeeds at or under your score. Two successes, no effect; one, a partial success; none, a failure. A turn lasts ${turn}.`,
  partial: "Partial",
  criticals: (success: number, failure: number) =>
    `Double ${success}: no effect, and you learn one fact. Double ${failure}: critical failure.`,
  grapple: (steps, cap) =>
    `Lutte: the higher wins (at most ${cap} may pool against a player). Push: ${steps} steps per point of margin.`,
  tie: { nothing: "A tie: nothing.", initiator: "A tie: the attack wins." },
  save: (after) =>
    `Say “Sauvegarde” ${after ? "before or after the dice (bar a critical failure)" : "before the dice"}, against a spell or an ability, never a weapon.`,
  unconscious: (bleedOut) => `At 0 HP: unconscious${bleedOut && `, dead in ${bleedOut}`}.`,
  houseRules: "House rules: see the quick reference.",

  invitation: "Join the game",
  steps: [
    "Scan this code with your phone, while you have signal.",
    "Add the app to your home screen, open it and enter the code.",
    "Build your character: a referee will approve it.",
  ],
  ownCard: "Already have a card with your name? Use its code instead.",
};
