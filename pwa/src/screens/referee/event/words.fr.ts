export const fr = {
  stages: {
    dying: "En danger de mort",
    killed: "Morts à confirmer",
    lasting: "Effets en cours",
  },
  onlyHere: "Sur ce téléphone seulement",
  mayBeStale: "Ce qui s’est joué sans réseau peut manquer.",
  quiet: "Aucun danger de mort, enchantement ou malédiction connu.",

  groupRoll: "Jet de groupe",
  victimsOf: (danger: string) => `${danger} : qui ?`,
  npc: "PNJ sans fiche",
  addNpc: "Ajouter un PNJ sans fiche",
  removeNpc: (score: string) => `Retirer le PNJ de score ${score}`,
  chooseAll: (n: number) => `Choisir les ${n}`,
  proceed: (n: number) => `Continuer avec ${n} victime${n > 1 ? "s" : ""}`,
  proceedWith: (sheets: string) => `Continuer avec ${sheets}`,
  grantHint: "Compteurs, capacités, effets sans dés",
  everyonePresent: (n: number) => `Tout le monde sur place (${n})`,
  skipsDead: (names: string) => `Sans les morts à confirmer : ${names}.`,
  withDead: (n: number) => `Les compter aussi (${n})`,
  mayWard: (names: string) =>
    `Demande avant de lancer, car une protection est possible\xa0: ${names}.`,
  deadLeftOut: (names: string) => `Pas de jet pour les morts : ${names}.`,
  insight: "Apprend un fait sur ce danger.",
  tellPlayers:
    "Annonce les résultats : un téléphone sans réseau ne les reçoit que par code QR, depuis la fiche.",

  wrapUp: (n: number) => `Bilan de l’événement ${n}`,
  unsynced: "Pas synchronisés",
  byDevices: "D’après le serveur : appareils sans synchro depuis une heure.",
  bySheets:
    "D’après les fiches, sans le serveur : aucune action reçue du joueur ou de la joueuse depuis une heure.",
  never: "aucune nouvelle",
  showList: "Voir la liste",
  curses: "Malédictions en cours",
  otherItems: "Autres points à revoir",
  settle: "Trancher",

  nextEvent: "Événement suivant",
  aboutNext:
    "PV, PM, techniques, Sauvegardes et utilisations par combat, repos, jour ou GN seront rechargés, et les arrivées effacées. Les fiches, les codes et les morts restent, même à confirmer. Une action reçue en retard ira au journal sans peser sur le nouvel événement, sauf une malédiction ou une mort, que tu auras à revoir.",
  countersRefilled: "Compteurs rechargés",
  countersKept: "Compteurs gardés",
  stillDying: (n: number) => `Comptes à rebours mortels en cours, qui seront annulés : ${n}.`,
  whatStays: "Effets à garder",
  kept: "reste",
  dropped: "prend fin",
  start: (n: number) => `Commencer l’événement ${n}`,
  insist: "En commencer un autre quand même",
  event: (n: number) => `Événement ${n}`,
  started: (n: number, ago: string) => `L’événement ${n} a commencé ${ago}.`,
  refilled: "Chaque téléphone suivra à sa prochaine synchro.",
};

export type Words = typeof fr;
