export const fr = {
  outcomes: {
    critical_success: "Succès critique",
    success: "Succès complet",
    partial: "Succès partiel",
    failure: "Échec",
    critical_failure: "Échec critique",
  },
  means: {
    magic: "Magie",
    reason: "Raisonner",
    manual: "À la main",
    reveal: "Révéler",
    dispel: "Dissiper",
    exorcise: "Exorciser",
    resolve: "Résoudre",
    antidote: "Antidote",
  },
  by: { self: "Par moi-même", companion: "Par un compagnon" },
  gameStop: "Arrêt de jeu",
  resume: "Reprendre le jeu",
  confirmDeath: "Confirmer la mort",
  reverseDeath: "Le personnage survit",
  seeRule: "Voir la règle",
  factor: (n: number): string =>
    n === 1 ? "durée entière" : n < 1 ? `durée ÷ ${1 / n}` : `durée × ${n}`,

  suffering: {
    enchantment: "L’enchantement tient ton corps ou ton esprit.",
    hemorrhage: "Tu perds ton sang.",
    curse: "La malédiction pèse sur toi.",
    poison: "Le poison agit : joue ses effets.",
  },
  /** For a referee who looks at someone's character. */
  neutral: {
    suffering: {
      enchantment: "L’enchantement tient son corps ou son esprit.",
      hemorrhage: "Le personnage perd son sang.",
      curse: "La malédiction pèse sur le personnage.",
      poison: "Le poison agit.",
    },
    who: {
      anyone: "soi-même ou un compagnon",
      self: "soi-même seulement",
      companion: "un compagnon seulement",
    },
  },
  aim: {
    enchantment: "Briser l’enchantement",
    hemorrhage: "Arrêter l’hémorragie",
    curse: "Lever la malédiction",
    poison: "Neutraliser le poison",
  },
  fatalUnlessHelped: "Sans secours, c’est la mort.",
  fatal: "C’est la mort au bout du compte.",
  healToStop: "Il faut regagner un PV avant la fin.",
  noRemedy: "Aucun remède n’est possible.",
  noRemedyAlone: "Sans connaissance, on ne peut rien tenter.",
  who: {
    anyone: "toi ou un compagnon",
    self: "toi seulement",
    companion: "un compagnon seulement",
  },
  andThen: ", puis ",
  none: "aucun",
  whoDidIt: (means: string) => `${means} : qui a réussi ?`,
  afterwards: (means: string) => `Ensuite : ${means}.`,
  revealed: "Sa nature est révélée.",
  askNature: "Demande sa nature à un arbitre.",
  deathAt: (time: string) => `Mort à ${time}`,
  until: (time: string) => `Jusqu’à ${time}`,
  refereeDecides: "Va voir un arbitre, qui confirmera ou non.",
  lateCure:
    "Remède noté. Le compte à rebours était fini : reste à confirmer qu’il a été reçu à temps.",
  lateRemedy: "Noter un remède reçu à temps",
  saveScope: "Contre un sort ou une habileté seulement, jamais contre une arme : à toi de juger.",
  askDuration: "Durée du sort ?",
  otherDuration: "Autre durée",
  amount: "Nombre",
  unit: "Unité",
  units: { turns: "tours", minutes: "minutes", hours: "heures", days: "jours" },
};

export type Words = typeof fr;
