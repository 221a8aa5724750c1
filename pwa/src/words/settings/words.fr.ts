export const fr = {
  theme: "Thème",
  themes: { sunlight: "Plein soleil", dark: "Sombre", night: "Nuit" },
  language: "Langue",
  rules: "Règles du jeu",
  local: "Ces réglages valent pour les fiches gardées sur ce téléphone seulement.",
  ofGame: (game: string) => `Les arbitres de « ${game} » choisissent ces réglages.`,
  past: "Un changement ne réécrit jamais un jet passé.",
  house: "Règle maison",
  yes: "Oui",
  no: "Non",
  off: "Aucune",
  names: {
    criticals: "Succès et échecs critiques",
    turn_seconds: "Durée d’un tour",
    starting_score: "Score de résistance de départ",
    saves_from: "Les Sauvegardes dépendent de",
    save_after_roll: "Sauvegarde permise après le jet",
    refill_hour: "Heure de recharge quotidienne",
    show_techniques: "Compteur de techniques martiales",
    bleed_out_minutes: "Agonie à 0 PV",
    tie: "Égalité en Lutte",
    pool_cap: "Cumul maximal contre un joueur",
    starting_xp: "XP de départ",
    xp_carried: "Part des XP gagnés qui passe au personnage suivant (%)",
    instant_requests: "Valider d’office les demandes en règle",
  },
  choices: {
    mental: "Mental",
    endurance: "Endurance",
    physique: "Physique",
    highest: "La plus haute",
    everyone: "Une pour tout le monde",
    nothing: "Rien ne change",
    initiator: "L’attaque l’emporte",
  },

  backup: "Copie de secours",
  backupHelp:
    "Un fichier avec tout ce que ce téléphone contient, codes d’accès compris : garde-le pour toi. L’importer ajoute ce qui manque et n’efface rien.",
  exportFile: "Exporter un fichier",
  share: "Partager",
  importFile: "Importer un fichier",
  imported: (n: number) =>
    n
      ? `Import terminé : ${n} ${n > 1 ? "actions ajoutées" : "action ajoutée"}.`
      : "Rien de nouveau : tout était déjà là.",
  rulesChanged: "Ce fichier a changé les règles de ce téléphone :",
  unchanged: "Rien n’a été modifié.",
  refusals: {
    foreign: "Ce fichier n’est pas une copie de secours de Besace, ou il est incomplet.",
    newer: "Ce fichier vient d’une version plus récente : mets l’appli à jour.",
    damaged: "Cette copie de secours est abîmée.",
    large: "Ce fichier est trop gros pour être une copie de secours.",
  },
};

export type Words = typeof fr;
