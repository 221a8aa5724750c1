import type { Words } from "./words.fr";

export const en: Words = {
  title: "Quick reference",
  search: "Search the rules",
  nothing: "No rule has these words.",
  print: "Print",
  contents: "Contents",
  booklet: "The game’s booklet",
  seeBooklet: "The game’s booklet has the rest of its rules, and its grimoire.",
  basis: { written: "Written rule", interpretation: "Interpretation", house: "House rule" },
  credit: "The resistances come from the role-playing game Augure:",
  sections: {
    counters: "Counters",
    house: "House rules",
    roll: "Resistance roll",
    time: "Time and remedies",
    saves: "Universal save",
    grapple: "Grapple",
    characteristics: "Characteristics",
    unconscious: "HP and death",
  },
  columns: { score: "Score", result: "Result", effect: "Effect", remedy: "Remedy" },

  roll: "Roll 2d6. Each die at or under your score is one success. Two successes: no effect. One: partial success. None: failure.",
  independent: "The four resistances do not depend on the characteristics.",
  scores: (min, max, start) => `A score runs from ${min} to ${max}, and starts at ${start}.`,
  criticals: (success: number, failure: number) =>
    `Optional: double ${success} is a critical success (no effect, and you learn one fact about the danger), double ${failure} a critical failure.`,
  criticalsOn: "Criticals are in play: those doubles override any score.",
  criticalsOff: "Criticals are not in play.",
  precedence:
    "The description of the spell, talent or item comes before these tables, and the story before the rules.",
  override: "A referee can change any result, and keep the game’s grimoire.",
  odds: (total) => `Ways out of ${total}`,

  dangers: {
    enchantment: "Magic aimed at you to control your body or mind.",
    hemorrhage: "A cut artery. Even a partial success kills, without help.",
    curse: "Any curse aimed directly at you.",
    poison:
      "Any poisoning. You suffer its effects, and even a partial success kills, without help.",
  },
  lifting:
    "Whoever may reveal may also lift. A critical failure leaves this one way out: the specific rule beats the general one.",
  call: (call) => `Call: “${call}”`,
  lostFirst: "Lost before HP",
  refills: {
    never: "Never refills",
    fight: "Refills after each fight",
    rest: "Refills at each rest",
    daily: "Refills each day",
    event: "Refills at each event",
  },

  turn: (length) => `A turn lasts ${length}, counted from the roll.`,
  countdownDie: "The countdown die is rolled once, with the roll. 1d3 is a d6 halved, rounded up.",
  halving: "Clock time halves exactly; turns round up. A permanent or unknown duration stays so.",
  stacking: "Each exposure counts apart. The earliest death wins. One remedy ends one effect.",
  attempts: "Breaking an enchantment, revealing a curse and giving an antidote are attempts.",
  roleplay: "An attempt is role-played, with no further roll. Enter the one that worked.",
  gameStop:
    "A game stop pauses one character’s lethal countdowns, ends with the last of them, and stays in the log.",

  save: "Once a day, say “Sauvegarde” aloud against a spell or an ability, even some that allow no resistance. Never against a melee or ranged weapon attack.",
  savesFrom: (source, steps) => `Their number follows ${source}: ${steps}.`,
  saveStep: (saves, value) => `${saves} from ${value}`,
  highest: "the highest characteristic",
  savesForAll: (n) => `Everyone has ${n}.`,
  saveBefore: "It is declared before the dice, and cancels the whole effect.",
  saveAfter: "It may follow the roll, except a critical failure, and cancels the whole effect.",
  saveScope: "The source (spell or ability) is what counts, not the danger: you decide.",
  refill: (time) => `Saves and techniques refill at ${time}, with no carry-over.`,

  grapple:
    "At any time, with no dice: each side calls its value (“Lutte 4”) and the higher wins. An initiator who wins chooses one action.",
  action: (name, hands, effect) => `${name} (${hands}). ${effect}`,
  push: (steps) => `The target goes back ${steps} steps per point of margin.`,
  pooling: (cap) =>
    `Those who pool add their values: at most ${cap} against a player, any number against NPC crew.`,
  tie: {
    nothing: "A tie changes nothing.",
    initiator: "On a tie the initiator wins, with a push of 0 steps.",
  },
  defence:
    "Defenders do not pool, and only resist. An object counts like NPC crew. The cap follows the target. A value is never below 0.",

  range: (min, max) => `Physique, Endurance and Mental run from ${min} to ${max}.`,
  builds: (spreads) => `A new character places ${spreads}, in any order.`,
  sources: (list) => `Before bonuses: ${list}.`,
  techniques: (source) => `Martial techniques a day = ${source}.`,
  techniquesHidden: "The app does not count martial techniques.",
  free: "A referee can give other values, and positive or negative bonuses.",

  unconscious: "At 0 HP you are unconscious and cannot help yourself. Countdowns go on.",
  bleedOut: (length) => `After ${length} at 0 HP, you die.`,
  newMaximum: "A new maximum acts from then on: it knocks nobody out.",
  restoring: "HP and MP come back through play, and in full at each new event.",
  death:
    "A countdown at zero reads “Dead (unconfirmed)”. A referee confirms or reverses it; outside a game, you do. A remedy entered late goes to the referees.",
};
