export const fr = {
  devices: "Appareils",
  needsSignal: "Pas de réseau : voici les appareils connus à la dernière synchro.",
  loading: "Chargement…",
  searchHint: "Personnage, joueur, joueuse ou arbitre",
  states: { own: "Cet appareil", revoked: "Révoqué", left: "A quitté la campagne" },
  joined: (time: string) => `Arrivé : ${time}`,
  revoke: "Révoquer",
  revokeWarning:
    "Ce téléphone ne pourra plus rien envoyer ni recevoir dans cette campagne, et ses codes seront remplacés. Il garde ce qu’il a déjà reçu.",
  reprint: (names: string) => `Cartes à réimprimer : ${names}.`,
  noReprint: "Aucune carte à réimprimer.",
  revokeUnseen:
    "S’il a rejoint avec d’autres cartes depuis la dernière synchro, elles seront remplacées aussi.",
  revokeReferee: (cards: number) =>
    `Un arbitre peut lire tous les codes. Si ce téléphone est en de mauvaises mains, remplace-les : les autres téléphones restent connectés, mais il faudra réimprimer l’affiche et toutes les cartes (${cards}).`,
  revokeWithCards: "Révoquer et remplacer tous les codes",
  revokeForGood: "Révoquer pour de bon",
};

export type Words = typeof fr;
