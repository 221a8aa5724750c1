// The game's vocabulary, and the words of the first screen.

const count = (n: number, one: string, many = `${one}s`) => `${n} ${Math.abs(n) > 1 ? many : one}`;

export const fr = {
  tabs: { sheet: "Fiche", roll: "Jet", grapple: "Lutte", rules: "Règles", referee: "Arbitre" },
  navigation: "Onglets",
  settings: "Réglages",
  back: "Retour",
  close: "Fermer",
  store: "Enregistrer",
  undo: "Annuler l’action",
  redo: "Rétablir",
  less: (what: string) => `${what} : moins 1`,
  more: (what: string) => `${what} : plus 1`,
  labelled: (label: string, value: string | number) => `${label} : ${value}`,

  readiness: {
    checking: "Préparation…",
    ready: "Disponible hors ligne",
    insecure: "En ligne seulement",
    failed: "Pas encore hors ligne",
  },
  updateReady: "Mise à jour prête",
  unsent: (n: number) => `À envoyer : ${n}`,
  rejected: (n: number) => count(n, "refus", "refus"),
  synced: (ago: string) => `Synchro ${ago}`,
  neverSynced: "Jamais synchronisé",
  refused: "Accès refusé",
  lost: "Serveur incomplet",
  codeKept: "Code en attente de réseau",
  codeFailed: "Code à vérifier",
  storeFull:
    "Action non enregistrée : le téléphone est plein. Libère de l’espace, puis recommence. Le reste est intact.",
  storeFailed:
    "Action non enregistrée : le stockage du téléphone ne répond pas. Recommence, ou rouvre l’appli. Le reste est intact.",
  storeUnreadable:
    "Le stockage du téléphone ne répond pas. Rien n’a été effacé. Rouvre l’appli, hors navigation privée.",
  screenFailed: "Cet écran n’a pas pu s’ouvrir. Tes données sont intactes.",
  reload: "Recharger",

  fields: {
    name: "Nom",
    player: "Joueur, joueuse",
    type: "Type",
    group: "Groupe",
    physique: "Physique",
    endurance: "Endurance",
    mental: "Mental",
    enchantment: "Enchantement",
    hemorrhage: "Hémorragie",
    curse: "Malédiction",
    poison: "Poison",
    grapple_bonus: "Bonus de Lutte",
    hp_bonus: "Bonus de PV",
    mp_bonus: "Bonus de PM",
    techniques_bonus: "Bonus de techniques",
    saves_bonus: "Bonus de Sauvegardes",
  },
  types: { player: "Joueur, joueuse", npc: "Animation (PNJ)" },
  pools: { hp: "PV", mp: "PM", techniques: "Techniques", saves: "Sauvegardes" },
  status: {
    well: "En jeu",
    unconscious: "Sans connaissance",
    dying: "En danger de mort",
    dead_unconfirmed: "Mort (à confirmer)",
    dead: "Mort",
  },

  tagline: "Ta fiche, tes jets et les règles du GN, même sans réseau.",
  create: "Créer un personnage",
  joinGame: "Entrer un code",
  scan: "Scanner",
  showReferee: "Montrer à l’arbitre",
  showPlayer: "Montrer la décision",
  installFirst: "Installer l’appli sur ce téléphone",
  erased: "Personnage effacé",
  awaitingSheet: "Ta fiche arrivera à la prochaine synchronisation.",
  characters: "Personnages",
  log: "Journal",
  edit: "Modifier",
  resistances: "Résistances",
  refill: (time: string) => `Recharge à ${time}`,
  newLife: "Nouvelle vie",
  or: " ou ",
  unconscious: "À 0 PV, impossible de se secourir soi-même. Les comptes à rebours continuent.",
  needsUpdate:
    "Mets l’appli à jour : des actions d’une version plus récente ne comptent pas encore ici.",
  unapproved: "En attente de validation par un arbitre.",
  archived: "Personnage archivé par un arbitre.",
  refereed: (what: string) => `Modifié par l’arbitre : ${what}`,
  unconfirmed: "Décision reçue par code QR, pas encore confirmée par le serveur.",
  withdrawn:
    "Une décision reçue par code QR a été retirée : le serveur ne la reconnaît pas. Elle ne compte plus ici. Va voir un arbitre.",
  turnedDown: "Le serveur a refusé une action : elle ne compte plus ici.",
  event: (n: number) => `Événement ${n}`,

  bleedOut: "Agonie",
  save: "Sauvegarde",

  permanent: "Permanente",
  unknown: "Inconnue",
  duration: "Durée",
  turns: (n: number) => count(n, "tour"),
  days: (n: number) => count(n, "jour"),
  justNow: "à l’instant",
  ago: (span: string) => `il y a ${span}`,
  weekdays: "dim. lun. mar. mer. jeu. ven. sam.",
  months: "janv. févr. mars avr. mai juin juil. août sept. oct. nov. déc.",
  clock: (hours: number, minutes: string) =>
    `${hours}\xa0h${minutes === "00" ? "" : `\xa0${minutes}`}`,
};

export type Words = typeof fr;
