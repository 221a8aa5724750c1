export const fr = {
  devices: "Appareils",
  needsSignal: "La liste des appareils demande du réseau.",
  refereesOnly: "Voici les arbitres que ce téléphone connaît.",
  loading: "Chargement…",
  retry: "Réessayer",
  search: "Chercher",
  searchHint: "Personnage, joueur, joueuse ou arbitre",
  showMore: "Voir la suite",
  states: { own: "Cet appareil", revoked: "Révoqué", left: "A quitté la campagne" },
  joined: (time: string) => `Arrivé : ${time}`,
  revoke: "Révoquer",
  revokeWarning:
    "Cet appareil ne pourra plus rien envoyer ni recevoir dans cette campagne, et ses codes seront remplacés. Il garde ce qu’il a déjà reçu.",
  revokeUnseen: "S’il joue aussi des personnages, reviens ici avec du réseau pour les révoquer.",
  revokeReferee:
    "Un arbitre connaît aussi l’invitation et les codes des personnages : remplace-les au besoin.",
  revokeForGood: "Révoquer pour de bon",
};

export type Words = typeof fr;
