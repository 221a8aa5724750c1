import type { Words } from "./words.fr";

export const en: Words = {
  items: {
    cancelled_wound: "Wound undone after the bleed-out had run out",
    odd_shift: "Countdown moved",
    long_stop: "Very long game stop",
    unspent_save: "Save not counted",
    forbidden_save: "Save not allowed",
    wrong_score: "Roll made with another score",
    wrong_outcome: "Result that the dice do not give",
    carried_over: "Effect carried over, which no referee had seen",
    left_behind: "Effect left in the previous event",
    doubtful_death: "Death confirmed, but its cause has ended",
  },
  moved: (span, later) => `The deadline comes ${span} ${later ? "later" : "sooner"}.`,
  stopped: (span) => `The countdowns stood still for ${span}.`,
  unspent: "It had already refilled when it was used.",
  forbidden: "The game’s rules do not allow it after this roll.",
  scoreWas: (score) => `The sheet had a score of ${score}.`,
  diceGive: (outcome) => `The dice give: ${outcome}.`,
  clockOrStale: "The phone’s clock may have been wrong, or its sheet out of date.",
  correct: "Correct the result",
  restoreWound: "Restore the wound",
  keep: "Keep the effect",
  lift: "Lift the effect",
  staysDead: "The death stands",
};
