export const fr = {
  what: "Que montrer ?",
  scopes: {
    ruling: "Dernière décision",
    unsent: "Tout ce qui attend",
    sheet: "Toute la fiche",
    gift: "Donner la fiche",
  },
  code: "Code QR",
  frame: (index: number, count: number) => `Image ${index} sur ${count}`,
  howTo: "Sur l’autre téléphone, ouvre Besace et touche « Scanner ».",
  giftWarning: "Qui lit ce code peut jouer ce personnage. Montre-le à cette personne seulement.",
  older: (n: number) => `Décisions plus anciennes, hors de ce code : ${n}.`,
  partial: "S’il manque quelque chose à l’autre téléphone, choisis « Toute la fiche ».",
  later: (n: number) => `Textes et capacités de la campagne qui attendront le réseau : ${n}.`,
  actions: (n: number) => `${n} action${n > 1 ? "s" : ""}`,
  nothingRecent: "Rien de récent : ce code contient toute la fiche.",
  lacksSheet:
    "Ce téléphone n’a pas cette fiche. Sur l’autre, choisis « Toute la fiche », puis scanne-la.",
  scanSheet: "Scanner la fiche",
  needsGame: "Il faut un personnage dans une campagne.",
  noCamera: "Sans caméra",
  text: "Texte à envoyer",
  copy: "Copier",
  copied: "Copié",
  shareFile: "Partager le fichier",
  saveFile: "Enregistrer un fichier",

  aim: "Vise le code d’un autre téléphone, d’une carte ou d’une affiche.",
  progress: (read: number, count: number) => `Images lues : ${read} sur ${count}`,
  torch: "Lampe",
  pasted: "Texte reçu",
  readText: "Lire le texte",
  openFile: "Ouvrir un fichier",
  camera: {
    refused:
      "L’accès à la caméra est bloqué. Autorise-le dans les réglages du navigateur, ou fais sans.",
    missing: "La caméra est absente, ou prise par une autre appli.",
    insecure: "La caméra demande une adresse en https. Passe par un texte ou un fichier.",
  },
  unknownCard: "Aucune fiche de ce téléphone n’a ce code.",
  joinAnyway: "Rejoindre avec ce code",
  problems: {
    foreign: "Ce n’est pas un code de Besace.",
    damaged: "Ce code est abîmé ou incomplet. Rien n’a changé.",
    oversized: "C’est trop volumineux pour passer de main en main. Il faudra du réseau.",
    newer: "Ce code vient d’une version plus récente. Mets l’appli à jour.",
    cannotSeal: "Sceller une décision demande une adresse en https. Elle partira par le réseau.",
    cannotEncrypt: "Le chiffrement demande une adresse en https.",
    otherGame: "Ce code concerne une autre campagne, que ce téléphone n’a pas rejointe.",
    otherCharacter:
      "Ce code concerne un autre personnage, que ce téléphone n’a pas. Un arbitre peut le transmettre avec « Donner la fiche ».",
    forReferee: "Ce code est destiné à un arbitre.",
    erased: "Ce personnage a été effacé pour toujours.",
    withdrawn: "Le serveur a déjà refusé ce code. Demande à l’arbitre d’en montrer un autre.",
    wrongCode: "Ce n’est pas le bon code d’arbitre. Rien n’a changé.",
  },

  received: { ruling: "Décision d’arbitre", gift: "Un personnage pour toi", relay: "Fiche reçue" },
  noSheet: "Fiche inconnue de ce téléphone",
  state: "État",
  nothingNew: "Rien de nouveau.",
  claims: "Attribué à un arbitre, sans preuve",
  claimsAdvice: "Seul ce que tu adoptes comptera.",
  adopt: "Adopter",
  adoptAll: "Tout adopter",
  adoptCreate: "Pour avoir cette fiche, adopte au moins sa création.",
  barred: (n: number) => `Actions écartées, car réservées aux arbitres : ${n}.`,
  willRelay: "Ton téléphone le portera au serveur.",
  willConfirm: "Cela compte tout de suite. Le serveur le confirmera au retour du réseau.",
  accept: "Accepter",
  acceptAndScan: "Accepter et scanner la fiche",
  openSheet: "Voir la fiche",
  missing: (n: number) =>
    `L’autre téléphone a d’autres actions, hors de ce code : ${n}. Demande-lui « Toute la fiche ».`,
  revoked:
    "Un téléphone révoqué a écrit tout ou partie de ceci. Vérifie qui te le donne avant d’accepter.",

  catchUp: {
    title: "Mettre un arbitre à jour",
    size: (changes: number, sheets: number) =>
      `${changes.toLocaleString("fr")} action${changes > 1 ? "s" : ""}, ${sheets} fiche${sheets > 1 ? "s" : ""}`,
    waiting: "Tout ce que le serveur n’a pas encore, notes comprises.",
    duration: (seconds: number) => `Environ ${seconds} s de lecture`,
    nothingWaits: "Le serveur a déjà tout. Pour un arbitre sans réseau, passe par le fichier.",
    tooLong: (n: number) =>
      `${n} actions attendent : c’est trop pour un code QR. Passe par le fichier.`,
    whole: "Toute la campagne",
    fileAdvice:
      "Pour un nouvel arbitre, ou un arbitre sans réseau depuis plus longtemps que toi. Le fichier s’ouvre dans « Scanner ».",
    encrypted: "Tout est chiffré : sans le code d’arbitre, personne ne peut le lire.",
    receive: "Recevoir de l’autre arbitre",
    received: "Mise à jour d’un arbitre",
    unknownGame:
      "Ce fichier vient d’une autre campagne, que ce téléphone n’arbitre pas. Pour l’arbitrer, tape son code d’arbitre.",
    unknownCode:
      "L’autre téléphone a un code d’arbitre que celui-ci ne connaît pas. Il le montre dans « Codes et appareils ».",
    code: "Code d’arbitre",
    open: "Ouvrir",
    game: "Campagne",
    willPassOn: "Ton téléphone le transmettra aux autres arbitres et au serveur.",
    oldCode:
      "L’autre téléphone utilise un code d’arbitre remplacé. Vérifie qui te donne ceci avant d’accepter.",
    behind:
      "L’autre téléphone a eu du réseau après toi, et ce code ne contient pas ce que le serveur a déjà. Demande-lui aussi le fichier.",
    erases: (names: string) => `Accepter efface pour toujours : ${names}. Un arbitre l’a demandé.`,
    merging: "Mise à jour en cours",
    openRoster: "Voir les fiches",
  },
};

export type Words = typeof fr;
