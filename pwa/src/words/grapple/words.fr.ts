export const fr = {
  attack: "Attaque",
  defence: "Défense",
  attacker: (n: number, value: string) => `Participant ${n} : ${value}`,
  pool: "Cumuler",
  remove: "Retirer",
  target: "Cible",
  targets: { player: "Joueur", npc: "Animation", object: "Objet" },
  prompt: "Entre les valeurs annoncées : la plus haute l’emporte.",
  tooMany: (cap: number) =>
    `Contre un joueur ou une joueuse, ${cap > 1 ? `${cap} personnes au plus peuvent cumuler leur Lutte` : "on lutte sans cumuler"}. Retire quelqu’un, ou change de cible.`,
  wins: "L’attaque l’emporte",
  tie: "Égalité : rien ne change",
  resists: "La défense résiste",
  onlyResists: "Elle ne gagne aucune action.",
  against: (attack: number, defence: number, margin: number) =>
    `${attack} contre ${defence} · écart de ${margin}`,
  choose: "Une action au choix",
  actions: { push: "Propulsion", snatch: "Dérober", restrain: "Retenir" },
  hands: (n: number): string =>
    n ? `${n} ${n > 1 ? "mains libres" : "main libre"}` : "même les mains pleines",
  steps: (n: number) => `${n} pas`,
  does: {
    snatch: "Prends un objet tenu, s’il n’est pas dangereux ; une arme, par le manche.",
    restrain: "Sur les épaules : immobilise ou déplace la cible, tant que dure le contact.",
  },
};

export type Words = typeof fr;
