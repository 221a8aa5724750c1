import type { Words } from "./words.fr";

export const en: Words = {
  attack: "Attack",
  defence: "Defence",
  attacker: (n, value) => `Attacker ${n}: ${value}`,
  pool: "Pool",
  remove: "Remove",
  target: "Target",
  targets: { player: "Player", npc: "NPC crew", object: "Object" },
  prompt: "Enter the values called out: the higher wins.",
  tooMany: (cap) =>
    `Against a player, ${cap > 1 ? `at most ${cap} may pool their grapple` : "nobody may pool"}. Remove someone, or change the target.`,
  wins: "The attack wins",
  tie: "A tie: nothing changes",
  resists: "The defence holds",
  onlyResists: "It gains no action.",
  against: (attack, defence, margin) => `${attack} against ${defence} · margin of ${margin}`,
  choose: "Choose one action",
  actions: { push: "Push", snatch: "Snatch", restrain: "Restrain" },
  hands: (n) => (n ? `${n} free ${n > 1 ? "hands" : "hand"}` : "even with full hands"),
  steps: (n) => `${n} ${n === 1 ? "step" : "steps"}`,
  does: {
    snatch: "Take a held object unless it is dangerous; a weapon, by its handle.",
    restrain: "On the shoulders: hold or move the target while the contact lasts.",
  },
};
