import { catalogue } from "../words/catalogue";

const fr = {
  suffering: {
    enchantment: "L’enchantement tient ton corps ou ton esprit.",
    hemorrhage: "Tu perds ton sang.",
    curse: "La malédiction pèse sur toi.",
    poison: "Le poison agit : joue ses effets.",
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
  noRemedyAlone: "Sans connaissance, tu ne peux rien tenter.",
  who: {
    anyone: "toi ou un compagnon",
    self: "toi seulement",
    companion: "un compagnon seulement",
  },
  whoDidIt: (means: string) => `${means} : qui a réussi ?`,
  afterwards: (means: string) => `Ensuite : ${means}.`,
  revealed: "Sa nature est révélée.",
  askNature: "Demande sa nature à un arbitre.",
  deathAt: (time: string) => `Mort à ${time}`,
  until: (time: string) => `Jusqu’à ${time}`,
  refereeDecides: "Va voir un arbitre, qui confirmera ou non.",
  lateCure: "Un remède a été noté après l’échéance.",
  lateRemedy: "Noter un remède reçu à temps",
  saveScope: "Contre un sort ou une habileté seulement, jamais contre une arme : à toi de juger.",
  askDuration: "Durée du sort ?",
  otherDuration: "Autre durée",
  amount: "Nombre",
  unit: "Unité",
  units: { turns: "tours", minutes: "minutes", hours: "heures", days: "jours" },
};

export type Words = typeof fr;
export const conditionWords: Words = catalogue(fr, () => import("./words.en"));
