export const fr = {
  print: "Imprimer",
  everyone: "Toutes les cartes",
  aboutCards:
    "Quatre par page, Lettre ou A4. Une longue fiche prend la place de deux, à plier. Chaque code ouvre une fiche : remets-les en main propre.",
  inLots: "Imprime-les un lot à la fois",
  byGroup: "Les cartes d’un groupe",
  oneCard: "Une seule carte",
  poster: "Affiche d’invitation",
  reference: "Aide-mémoire",
  booklet: "Livret de la campagne",
  ownRules: "Ses règles et son grimoire",
  onePage: "Une page",
  count: (n: number) => (n ? `${n} carte${n > 1 ? "s" : ""}` : "Aucune carte"),
  noCode: "Sans code",
  mintCodes: (n: number) => `Créer les codes manquants (${n})`,
  tags: "Étiquettes",
  forProps: "Pour les objets",
  aboutTags:
    "Qui scanne une étiquette en subit l’effet. Découpe sur le pointillé : le nom reste dehors.",
  effects: "Effets",
  copies: "Exemplaires",
  prop: "Nom de l’objet (facultatif)",
  scanIt: "Dans Besace, touche Scanner",
  cut: (name: string) => `${name} : le texte est raccourci dans le code imprimé.`,
  leftOut: (names: string) => `Ne tient pas dans un code imprimé : ${names}.`,
  aboutMonster: "Chaque personne qui scanne ce code, ou la carte, reçoit sa propre copie.",
  loopback:
    "Cette adresse ne fonctionne que sur cet ordinateur. Ouvre l’appli à celle que les téléphones utiliseront avant d’imprimer.",

  rule: (turn: string) =>
    `2d6 : chaque dé réussit s’il ne dépasse pas ton score. Deux succès, aucun effet ; un seul, succès partiel ; aucun, échec. Un tour dure ${turn}.`,
  partial: "Partiel",
  criticals: (success: number, failure: number) =>
    `Double ${success} : aucun effet, et tu apprends un fait. Double ${failure} : échec critique.`,
  grapple: (steps: number, cap: number) =>
    `Lutte : la plus haute l’emporte (cumul à ${cap} au plus contre un joueur). Propulsion : ${steps} pas par point d’écart.`,
  tie: { nothing: "Égalité : rien.", initiator: "Égalité : l’attaque gagne." },
  save: (after: boolean) =>
    `Dis « Sauvegarde » ${after ? "avant ou après les dés (sauf échec critique)" : "avant les dés"}, contre un sort ou une habileté, jamais une arme.`,
  unconscious: (bleedOut: string) =>
    `À 0 PV : sans connaissance${bleedOut && `, mort en ${bleedOut}`}.`,
  houseRules: "Règles maison : voir l’aide-mémoire.",

  invitation: "Rejoins la campagne",
  steps: [
    "Scanne ce code avec ton téléphone, tant que tu as du réseau.",
    "Ajoute l’appli à ton écran d’accueil, ouvre-la et entre le code.",
    "Crée ton personnage : un arbitre le validera.",
  ],
  ownCard: "Tu as déjà une carte à ton nom ? Utilise plutôt son code.",
};

export type Words = typeof fr;
