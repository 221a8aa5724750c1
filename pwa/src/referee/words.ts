import { catalogue } from "../words/catalogue";

const fr = {
  needsCode: "Cet onglet s’ouvre avec le code d’arbitre d’une campagne.",
  sections: {
    roster: "Fiches",
    board: "Tableau",
    review: "À revoir",
    group: "Jets",
    scan: "Scanner",
    more: "Plus",
  },
  more: {
    game: ["Campagne", "Nom, réglages et règles maison"],
    access: ["Codes et appareils", "Inviter, remplacer un code, révoquer"],
    effects: ["Effets nommés", "Tes poisons et tes sorts"],
    import: ["Importer", "La feuille d’inscription"],
    paper: ["Imprimer", "Cartes, affiche et aide-mémoire"],
    export: ["Exporter", "Les fiches et le journal"],
    wrapup: ["Bilan", "Clore l’événement, passer au suivant"],
  },
  switchGame: "Campagne arbitrée",

  search: "Chercher",
  searchHint: "Personnage, joueur, joueuse ou groupe",
  found: (n: number) => (n ? `${n} fiche${n > 1 ? "s" : ""}` : "Aucune fiche"),
  showMore: "Voir la suite",
  filters: {
    all: "Toutes",
    absent: "Pas encore là",
    unapproved: "À valider",
    npc: "PNJ",
    archived: "Archives",
  },
  checkIn: "Arrivée",
  walkIn: "Inscrire sur place",
  newSheet: "Nouvelle fiche",
};

export type Words = typeof fr;
export const refereeWords: Words = catalogue(fr, () => import("./words.en"));
