export const fr = {
  code: "Code ou lien",
  hint: "Il est sur ta carte, sur l’affiche ou dans le message de l’organisation.",
  join: "Rejoindre",
  joining: "Connexion…",
  installFirst: "Installe d’abord l’appli",
  thenEnter: "Puis ouvre l’appli. Si elle te demande un code, le voici :",
  joinHere: "Rejoindre ici quand même",
  kept: "Ce code est gardé : l’appli rejoindra seule dès qu’elle sera ouverte avec du réseau. D’ici là, un arbitre peut te donner ta fiche par code QR.",
  alreadyHere: (names: string) => `Ce téléphone est déjà en jeu : ${names}.`,
  addCode: "Ajouter ce code à ce téléphone ? S’il est à quelqu’un d’autre, tu jouerais à sa place.",
  add: "Ajouter à ce téléphone",
  cardOf: (name: string) => `Ouvrir la fiche : ${name}`,
  invitation: "Invitation",
  bring:
    "Amène un personnage, avec son journal. Ses capacités et ses compteurs reviendront quand un arbitre les aura validés.",
  build: "Crée ton personnage. Un arbitre le validera.",
  correct:
    "Cette fiche a des valeurs libres. Pour entrer dans la campagne, elle prend une répartition, des résistances et des bonus de départ. Un arbitre pourra les changer.",

  title: "Synchronisation",
  sync: "Synchroniser",
  syncing: "Synchronisation en cours…",
  allSent: "Rien à envoyer",
  download: "Téléchargement de la campagne",
  game: "Campagne",
  gameLost: "Le serveur ne connaît plus cette campagne. Tout est encore sur ce téléphone.",
  putBack: "La remettre en ligne",
  myCode: "Mon code",
  lost: (n: number) =>
    `Actions des arbitres que le serveur a perdues : ${n}. Elles comptent toujours ici. Garde ce téléphone, et montre ta fiche à un arbitre.`,
  refusedChanges: "Actions refusées : elles ne comptent pas",
  retry: "Renvoyer",
  forget: "Oublier",
  leave: "Quitter cette campagne",
  leaveSafe: "Rien n’attend d’être envoyé. Il te faudra un code pour revenir.",
  leaveUnsafe: (n: number) =>
    `Actions que le serveur n’a pas : ${n}. Pour ne pas les perdre, synchronise ou fais une copie de secours.`,
  leaveUnsure:
    "Ce téléphone a peut-être la seule copie de certaines actions. Pour ne pas les perdre, rejoins avec un nouveau code ou fais une copie de secours.",
  stopRefereeing: "Ne plus arbitrer sur ce téléphone",
  handBack: (name: string) => `Retirer ${name} de ce téléphone`,
  erase: "Retirer de ce téléphone",
  eraseAnyway: "Retirer et perdre ces actions",

  failed: "Le serveur n’a pas pu répondre. Rien n’est perdu.",
  problems: {
    malformed: "Un code a 12 lettres et chiffres, ou 16 pour les arbitres.",
    unreachable: "Serveur injoignable pour l’instant. Rien n’est perdu.",
    unrecognised: "Une autre page répond à la place du serveur : le portail du Wi-Fi, peut-être.",
    unknown_code: "Le serveur ne connaît pas ce code, ou pas encore. Vérifie-le avec un arbitre.",
    provisional:
      "Ta fiche compte, tu peux jouer. Le serveur la recevra de l’arbitre qui te l’a donnée, ou de celui à qui tu la montreras.",
    replaced_code: "Ce code a été remplacé. Demande le nouveau à un arbitre.",
    too_many_attempts: "Code incorrect, après beaucoup d’essais. Le bon fonctionnera toujours.",
    character_needed: "C’est un code d’invitation : il reste à choisir ton personnage.",
    character_taken: "Ce personnage est déjà dans la campagne. Demande son code à un arbitre.",
    too_many_characters: "2 000 personnages attendent déjà d’être validés : préviens un arbitre.",
    erased: "Un arbitre a effacé ce personnage. Ce téléphone n’en garde rien.",
    revoked: "Un arbitre a retiré l’accès de ce téléphone. Tes données restent ici.",
    over_quota:
      "La campagne a atteint son quota sur ce serveur : son hébergeur peut le lever. Ce qui attend compte, et partira seul.",
    storage: "Le stockage du téléphone est plein ou ne répond pas.",
  },
  refused: "Le serveur juge cette action invalide.",
  reasons: {
    bad_seal:
      "Reçue par code QR, puis retirée : le serveur n’y reconnaît pas le sceau d’un arbitre.",
    forbidden: "Seul un arbitre peut faire cela.",
    too_large: "Trop volumineux pour le serveur.",
    id_taken: "Le serveur en a une autre version.",
    code_taken: "Ce code est déjà pris.",
    already_created: "Ce personnage existe déjà.",
    approval_needed: "Limite de 5 000 actions ou 1 Mo. Elle repartira une fois ta fiche validée.",
    game_full:
      "Limite de 100 Mo pour les fiches en attente. Elle repartira une fois ta fiche validée.",
    character_full: "Limite de 50 000 actions ou 10 Mo. Un arbitre peut encore agir pour toi.",
  },
};

export type Words = typeof fr;
