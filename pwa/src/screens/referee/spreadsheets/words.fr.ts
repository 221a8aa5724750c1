const count = (n: number, word: string) => `${n} ${word}${n > 1 ? "s" : ""}`;

export const fr = {
  importTitle: "Importer",
  intro: "Prends la feuille telle quelle, en xlsx ou en CSV. Rien ne change avant ton accord.",
  choose: "Choisir un fichier",
  paste: "Ou colle les cellules, avec leurs titres",
  pasted: "Cellules collées",
  preview: "Voir l’aperçu",
  other: "Autre fichier",
  working: "Un instant…",
  retry: "Réessayer",
  offline: "Il faut le serveur pour cela, et il ne répond pas. Réessaie avec du réseau.",
  tooLarge: "Le fichier dépasse 5 Mo. Garde seulement la feuille des personnages.",
  unreadable: "Ce fichier n’a pas pu être ouvert. Choisis-le de nouveau.",

  sheet: "Feuille",
  headerLine: "Ligne des titres (0 sans titres)",
  columns: "Colonnes",
  privacy: "Une colonne ignorée n’est enregistrée nulle part.",
  ignored: "Ignorée",
  targets: {
    name: "Personnage",
    first_name: "Prénom réel",
    last_name: "Nom de famille",
    npc: "PNJ ? (oui, non)",
    stats: "Physique-Endurance-Mental",
    resistances: "Résistances",
    id: "Identifiant Besace",
  },
  tally: (added: number, changed: number, same: number) =>
    `${count(added, "ajout")}, ${count(changed, "modification")}, ${same} sans changement`,
  problems: "Lignes laissées de côté",
  notices: "À vérifier",
  changed: "Modifications",
  added: "Ajouts",
  absent: "Plus dans le fichier, mais conservés",
  conflict: "modifié aussi par un arbitre : à trancher",
  showAll: "Tout afficher",
  confirm: "Importer",
  done: "Import terminé",
  notHereYet: "Les fiches arriveront ici à la prochaine synchro.",
  print: "Imprimer les cartes",
  review: "Trancher les conflits",

  exportTitle: "Exporter",
  exports: {
    roster: ["Personnages", "Modifie ce tableau et importe-le de nouveau, ici ou ailleurs."],
    log: ["Journal", "Toutes les actions, notes privées comprises."],
  },
  formats: { xlsx: "Excel (xlsx)", csv: "CSV" },
  exportNote: "Les actions qu’un téléphone n’a pas encore envoyées n’y sont pas.",
};

export type Words = typeof fr;
