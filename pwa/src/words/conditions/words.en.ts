import type { Words } from "./words.fr";

export const en: Words = {
  suffering: {
    enchantment: "The enchantment holds your body or mind.",
    hemorrhage: "You are losing blood.",
    curse: "The curse is upon you.",
    poison: "The poison is working: play its effects.",
  },
  neutral: {
    suffering: {
      enchantment: "The enchantment holds their body or mind.",
      hemorrhage: "The character is losing blood.",
      curse: "The curse is upon the character.",
      poison: "The poison is working.",
    },
    who: {
      anyone: "themself or a companion",
      self: "themself alone",
      companion: "a companion only",
    },
  },
  aim: {
    enchantment: "Break the enchantment",
    hemorrhage: "Stop the bleeding",
    curse: "Lift the curse",
    poison: "Counter the poison",
  },
  fatalUnlessHelped: "Without help, it is fatal.",
  fatal: "It is fatal when the time is up.",
  healToStop: "Regain one HP before the time is up.",
  noRemedy: "No remedy is possible.",
  noRemedyAlone: "An unconscious character can attempt nothing.",
  who: { anyone: "you or a companion", self: "you alone", companion: "a companion only" },
  andThen: ", then ",
  none: "none",
  whoDidIt: (means) => `${means}: who did it?`,
  afterwards: (means) => `Then: ${means}.`,
  revealed: "Its nature is revealed.",
  askNature: "Ask a referee what it is.",
  deathAt: (time) => `Death at ${time}`,
  until: (time) => `Until ${time}`,
  refereeDecides: "Find a referee, who will confirm it or not.",
  lateCure:
    "Remedy entered. The countdown had ended, so it remains to be confirmed that it came in time.",
  lateRemedy: "Enter a remedy that came in time",
  saveScope: "Only against a spell or an ability, never a weapon: you decide.",
  askDuration: "How long does the spell last?",
  otherDuration: "Other duration",
  amount: "Number",
  unit: "Unit",
  units: { turns: "turns", minutes: "minutes", hours: "hours", days: "days" },
};
