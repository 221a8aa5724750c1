// Using an entry, and receiving one.

export const fr = {
  abilities: "Capacités",
  about: "Description",
  use: "Utiliser",
  force: "Utiliser quand même",
  short: (cost: string, left: number) => `Il faut ${cost}, et il t’en reste ${left}.`,
  refereeOnly: (what: string) => `${what} : à voir avec un arbitre.`,
  reviewed: "Si tu passes outre, les arbitres le verront.",
  paid: "Payé",
  forced: "Sans pouvoir payer",
  offer: "Fais scanner ce code à ta cible.",
  noOffer: "Cet effet ne tient pas dans un code : annonce-le.",
  onMyself: "Sur moi",
  again: "Utiliser de nouveau",
  from: (source: string) => `Reçu de ${source}`,
  accept: "Accepter",
  taken: "Déjà reçu",
  needsSheet: "Il faut un personnage en vie pour recevoir cet effet.",
  unknown: "Cette capacité n’est pas sur la fiche affichée.",
  end: "Mettre fin",
  untilNextEvent: "Jusqu’au prochain événement",
  search: "Chercher",
  noMatch: "Aucun résultat.",
};

export type Words = typeof fr;
