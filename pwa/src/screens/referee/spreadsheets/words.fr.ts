const count = (n: number, word: string) => `${n} ${word}${n > 1 ? "s" : ""}`;

export const fr = {
  importTitle: "Importer",
  intro: {
    roster:
      "Prends la feuille telle quelle, en xlsx, ods, xls ou CSV. Rien ne change avant ton accord.",
    grimoire:
      "Prends ta liste de sorts, de compétences ou d’objets telle quelle. Ce que l’appli ne sait pas appliquer, elle l’affiche.",
  },
  grimoireTitle: "Importer un grimoire",
  noFile:
    "Pas encore de fichier ? Le modèle est déjà rempli, et sa seconde feuille explique les colonnes.",
  model: "Télécharger un modèle",
  modelName: "Modèle",
  choose: "Choisir un fichier",
  paste: "Ou colle les cellules, avec leurs titres",
  pasted: "Cellules collées",
  preview: "Voir l’aperçu",
  other: "Autre fichier",
  working: "Un instant…",
  offline: "Il faut le serveur pour cela, et il ne répond pas. Réessaie avec du réseau.",
  tooLarge: "Le fichier dépasse 5 Mo. Garde seulement la feuille à importer.",
  unreadable: "Ce fichier n’a pas pu être ouvert. Choisis-le de nouveau.",

  sheet: "Feuille",
  headerLine: "Ligne des titres (0 sans titres)",
  columns: "Colonnes",
  privacy: "Une colonne ignorée n’est enregistrée nulle part.",
  ignored: "Ignorée",
  encoding: "Encodage, si les accents sont faux",
  keep: "Garder une colonne ?",
  kept: {
    roster: "Les arbitres la verront à l’accueil, et pourront la modifier.",
    grimoire: "Elle reste aux arbitres, sauf si tu choisis « Détail affiché » dans les colonnes.",
  },
  onlyShown: "Seulement affiché",
  prefer: { file: "Prendre le fichier", app: "Garder l’appli" },
  everyConflict: (n: number) => `Pour les ${n} lignes modifiées des deux côtés :`,
  tally: (added: number, changed: number, same: number) =>
    `${count(added, "ajout")}, ${count(changed, "modification")}, ${same} sans changement`,
  questions: "Colonnes à confirmer",
  leave: "Laisser ainsi",
  doubts: "Lignes à trancher",
  line: "Ligne",
  add: { roster: "Nouveau personnage", grimoire: "Ajouter" },
  skip: "Laisser de côté",
  auto: "Oublier ce choix",
  is: "C’est",
  problems: "Lignes laissées de côté",
  notices: "À vérifier",
  changed: "Modifications",
  added: "Ajouts",
  absent: "Plus dans le fichier, mais conservés",
  conflict: "Modifié aussi par un arbitre, dont la valeur reste en attendant.",
  confirm: "Importer",
  done: "Import terminé",
  notHereYet: "Les fiches arriveront ici à la prochaine synchro.",
  print: "Imprimer les cartes",
  printTouched: "Seulement les nouvelles et les modifiées",
  review: "Trancher les conflits",

  exportTitle: "Exporter",
  exports: {
    roster: ["Personnages", "Modifie ce tableau et importe-le de nouveau, ici ou ailleurs."],
    grimoire: ["Grimoire", "Secrets compris. Il s’importe dans une autre campagne."],
    links: [
      "Liens",
      "Joueur, personnage et lien, pour un publipostage. Ce fichier contient les codes : n’envoie à chacun que son lien.",
    ],
    log: ["Journal", "Toutes les actions, notes privées comprises."],
  },
  formats: { xlsx: "Excel (xlsx)", csv: "CSV" },
  exportNote: "Les actions qu’un téléphone n’a pas encore envoyées n’y sont pas.",
};

export type Words = typeof fr;
