// Building and growing a character, and its history.

export const fr = {
  toSpend: "À dépenser",
  held: (price: string) => `${price} en attente`,
  building: "Choisis tes capacités : un arbitre les validera avec ta fiche.",
  nothingToLearn: "Rien à apprendre ici.",
  show: "Afficher",
  filters: { all: "Tout", reach: "À ma portée", mine: "Mes demandes" },
  ask: "Demander",
  askAgain: "Redemander",
  withdraw: "Retirer la demande",
  message: "Un mot pour l’arbitre (facultatif)",
  states: { pending: "En attente", approved: "Appris", returned: "Renvoyé" },
  refunded: "Remboursé",
  sheetReturned: "Un arbitre te renvoie ta fiche",
  understood: "Compris",
  requires: "Prérequis",
  undiscovered: "un savoir à découvrir en jeu",
  lacks: (what: string) => `Il manque ${what}`,
  top: (name: string) => `${name} au maximum`,
  repriced: (price: string) => `Le prix du grimoire est ${price}`,
  obstacles: {
    known: "Déjà appris ou demandé",
    unpriced: "N’est pas proposé aux joueurs",
    dead: "Le personnage est mort",
    other_raise: "Le grimoire donne un autre effet",
    not_instant: "Aurait dû attendre un arbitre",
  },

  next: "Personnage suivant",
  aboutNext: (name: string) =>
    `Un arbitre validera ta nouvelle fiche. Celle de ${name} reste dans « Personnages ».`,
  carried: (price: string, name: string) => `${price} hérités de ${name}`,
  hasNext: (name: string) => `Continuer avec ${name}`,

  attended: "Sur place",
  absent: "Pas d’arrivée notée",
  parts: { gained: "Gagné", learnt: "Appris", marked: "Marquant" },
  refund: "Rembourser",
};

export type Words = typeof fr;
