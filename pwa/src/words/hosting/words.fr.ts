export const fr = {
  working: "Un instant…",

  keepTitle: "Garde ton lien d’arbitre",
  keepWhy:
    "Il n’y a ni compte ni mot de passe : ce lien ouvre toute la campagne. Range-le ailleurs que sur cet appareil, et ne le donne qu’aux arbitres.",
  refereeLink: "Lien d’arbitre",
  copy: "Copier le lien",
  copied: "Lien copié",
  saveLink: "Enregistrer dans un fichier",
  kept: "Je l’ai rangé en lieu sûr",
  goOn: "Continuer",

  firstSteps: "Premiers pas",
  steps: {
    settings: ["Relire les réglages", "Ceux d’origine suivent les règles écrites."],
    rulebook: ["Remplir le grimoire", "Tes sorts et tes objets, depuis un tableur ou à la main."],
    roster: ["Ajouter les personnages", "Depuis ta feuille d’inscription, telle quelle."],
    referee: ["Inviter un second arbitre", "Son téléphone gardera aussi toute la campagne."],
    cards: ["Imprimer les cartes", "Chacune met une fiche sur un téléphone."],
    copy: ["Garder une copie ailleurs", "Un fichier qui suffit à tout remettre en ligne."],
  } satisfies Record<string, [title: string, hint: string]>,
  done: "Fait",
  guide: "Lire le guide (avec du réseau)",
  hideSteps: "Masquer cette liste",
  unready: {
    absent: ["N’ont pas rejoint", "Envoie-leur leur lien, ou leur carte."],
    online: ["Pas encore disponibles hors ligne", "Il leur reste à ouvrir l’appli avec du réseau."],
    outdated: ["Sur une ancienne version", "Ouvrir l’appli avec du réseau la met à jour."],
  } satisfies Record<string, [title: string, advice: string]>,
  allReady: "Tous les téléphones sont prêts.",
  noPlayers: "Il n’y a encore personne à attendre.",

  onServer: "Sur le serveur",
  download: "Télécharger une copie de secours",
  downloadHint: "Elle contient les codes et les notes privées : garde-la pour toi.",
  another: "Créer un autre GN",
  delete: "Supprimer la campagne",
  deleteWarning:
    "Plus aucun code ni aucune carte ne marchera. Les autres téléphones gardent ce qu’ils ont, et l’hébergeur peut avoir une dernière copie pendant 30 jours.",
  typeName: (name: string) => `Pour confirmer, écris « ${name} »`,
  deleteForGood: "Supprimer pour de bon",

  kilobytes: "ko",
  megabytes: "Mo",
  problems: {
    unreachable: "Le serveur est injoignable. Vérifie le réseau, puis réessaie.",
    no_host_code: "Il faut le code d’hébergeur.",
    wrong_host_code: "Ce n’est pas le code d’hébergeur de ce serveur.",
    too_many_attempts: "Trop de codes incorrects : réessaie dans 10 minutes.",
    too_many_games: "Ce serveur n’a plus de place : demande à son hébergeur.",
    too_many_today: "Cinq campagnes ont déjà été créées d’ici aujourd’hui : réessaie demain.",
    invalid: "Ce nom ne convient pas : essaie-en un autre.",
    wrong_name: "Ce n’est pas le nom de cette campagne.",
    unknown_game: "Cette campagne n’est pas sur le serveur.",
    game_exists: "Le serveur a déjà cette campagne, et n’y a rien changé. Rejoins-la avec un code.",
    replace_needed:
      "Cette campagne est déjà sur le serveur. Si tu reviens à la copie, les téléphones rapporteront ce qu’ils ont de plus récent.",
    bad_file: "Ce fichier ne peut pas être restauré. Rien n’a changé.",
    disk_full: "Le disque du serveur est plein.",
  },
};

export type Words = typeof fr;
