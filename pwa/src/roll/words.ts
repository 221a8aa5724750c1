import { catalogue } from "../words/catalogue";

const fr = {
  title: "Jet de résistance",
  pickDanger: "À quoi faut-il résister ?",
  rollFor: "Jet pour",
  bare: "Score libre",
  score: "Score",
  rule: (score: number) => `Deux dés : chacun réussit à ${score} ou moins.`,
  percent: (n: number) => `${n} %`,
  odds: "Chances",
  effect: "Effet",
  ordinary: "Ordinaire",
  noSave: "Aucune Sauvegarde ne protège de cet effet.",
  roll: "Lancer les dés",
  enter: "Entrer mon résultat",
  dice: ["Premier dé", "Deuxième dé"],
  countdownDie: (sides: number): string =>
    sides === 6 ? "Dé du compte à rebours" : `Dé du compte à rebours (un d6, lu comme 1d${sides})`,
  rollCountdown: "Lancer ce dé pour moi",
  successes: (n: number, score: number) => `${n} succès avec un score de ${score}`,
  critical: "Ce double l’emporte sur le score",
  entered: "dés réels",
  overridden: "Résultat modifié par l’arbitre.",
  countdown: (sides: number, turns: string) => `1d${sides} : ${turns}`,
  noEffect: "aucun effet",
  deathIn: (sides: number) => `mort en ${sides > 1 ? `1d${sides} tours` : "1 tour"}`,
  death: "mortel",
  holds: "l’effet agit",
  insight: "Tu apprends un fait sur ce danger : demande-le à l’arbitre ou à sa source.",
  endings: {
    resisted: "Tu résistes : aucun effet.",
    cured: "Le remède a agi : c’est terminé.",
    saved: "Dis « Sauvegarde » à voix haute. Tout l’effet est annulé.",
    lifted: "Un arbitre a mis fin à cet effet.",
    expired: "L’effet a pris fin.",
    spared: "Le personnage a survécu.",
    fatal: "La mort est confirmée.",
  },
  cancelled: "Cette action a été annulée. Elle reste dans le journal.",
  gone: "Ce jet n’est pas sur la fiche affichée.",
  toSheet: "Voir la fiche",
  again: "Autre jet",
  recent: "Derniers jets à score libre",
};

export type Words = typeof fr;
export const rollWords: Words = catalogue(fr, () => import("./words.en"));
