import { catalogue } from "../words/catalogue";
import { words } from "../words/words";
import { Refusal } from "./bundle";

const fr = {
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
  older: (n: number) => `Décisions plus anciennes, à montrer avec « Tout ce qui attend » : ${n}.`,
  actions: (n: number) => `${n} action${n > 1 ? "s" : ""}`,
  nothingToShow: "Rien de récent à montrer. Au besoin, choisis « Toute la fiche ».",
  needsGame: "Il faut un personnage dans une campagne.",
  noCamera: "Sans caméra",
  text: "Texte à envoyer",
  copy: "Copier",
  copied: "Copié",
  saveFile: "Enregistrer un fichier",

  aim: "Vise le code d’un autre téléphone, d’une carte ou d’une affiche.",
  progress: (read: number, count: number) => `Images lues : ${read} sur ${count}`,
  torch: "Lampe",
  retry: "Réessayer",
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
    oldBrowser:
      "Ce navigateur est trop ancien pour lire ce code (iOS 16.4 ou Chrome 103 au moins).",
    cannotSeal: "Sceller une décision demande une adresse en https. Elle partira par le réseau.",
    otherGame: "Ce code concerne une autre campagne, que ce téléphone n’a pas rejointe.",
    otherCharacter: "Ce code concerne un autre personnage, que ce téléphone n’a pas.",
    forReferee: "Ce code est destiné à un arbitre.",
    withdrawn: "Le serveur a déjà refusé ce code. Demande à l’arbitre d’en montrer un autre.",
  },

  received: { ruling: "Décision d’arbitre", gift: "Un personnage pour toi", relay: "Fiche reçue" },
  noSheet: "Fiche inconnue de ce téléphone",
  state: "État",
  nothingNew: "Rien de nouveau.",
  claims: "Attribué à un arbitre, sans preuve",
  claimsAdvice: "Seul ce que tu adoptes comptera.",
  adopt: "Adopter",
  barred: (n: number) => `Actions écartées, car réservées aux arbitres : ${n}.`,
  willRelay: "Ton téléphone le portera au serveur.",
  willConfirm: "Cela compte tout de suite. Le serveur le confirmera au retour du réseau.",
  accept: "Accepter",
  openSheet: "Voir la fiche",
};

export type Words = typeof fr;
export const handoverWords: Words = catalogue(fr, () => import("./words.en"));

/** Whatever is not a refusal comes from the store. */
export const explain = (error: unknown): string =>
  error instanceof Refusal ? handoverWords.problems[error.problem] : words.storeUnreadable;
