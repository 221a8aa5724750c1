// The quick reference. Every number comes in as an argument, from the tables or the settings.

export const fr = {
  title: "Aide-mémoire",
  search: "Chercher une règle",
  nothing: "Aucune règle ne contient ces mots.",
  print: "Imprimer",
  contents: "Sommaire",
  booklet: "Livret de la campagne",
  seeBooklet: "Le livret de la campagne donne le reste de ses règles, et son grimoire.",
  basis: { written: "Règle écrite", interpretation: "Interprétation", house: "Règle maison" },
  credit: "Les résistances viennent du jeu de rôle Augure :",
  sections: {
    counters: "Compteurs",
    house: "Règles maison",
    roll: "Jet de résistance",
    time: "Temps et remèdes",
    saves: "Sauvegarde universelle",
    grapple: "Lutte",
    characteristics: "Caractéristiques",
    unconscious: "PV et mort",
  },
  columns: { score: "Score", result: "Résultat", effect: "Effet", remedy: "Remède" },

  roll: "Lance 2d6. Chaque dé égal ou inférieur à ton score est un succès. Deux succès : aucun effet. Un seul : succès partiel. Aucun : échec.",
  independent: "Les quatre résistances ne dépendent pas des caractéristiques.",
  scores: (min: number, max: number, start: number) =>
    `Un score va de ${min} à ${max}, et commence à ${start}.`,
  criticals: (success: number, failure: number) =>
    `En option : le double ${success} est un succès critique (aucun effet, et tu apprends un fait sur le danger), le double ${failure} un échec critique.`,
  criticalsOn: "Les critiques sont en jeu : ces doubles l’emportent sur tout score.",
  criticalsOff: "Les critiques ne sont pas en jeu.",
  precedence:
    "La description du sort, du talent ou de l’objet passe avant ces tableaux, et l’histoire avant les règles.",
  override: "Un arbitre peut changer tout résultat, et tenir le grimoire de la campagne.",
  odds: (total: number) => `Chances sur ${total}`,

  dangers: {
    enchantment: "Une magie qui te vise pour contrôler ton corps ou ton esprit.",
    hemorrhage: "Une artère tranchée. Même un succès partiel tue, sans secours.",
    curse: "Toute malédiction qui te vise directement.",
    poison:
      "Tout empoisonnement. Tu en subis les effets, et même un succès partiel tue, sans secours.",
  },
  lifting:
    "Qui peut révéler peut aussi lever. L’échec critique laisse ce seul recours : la règle précise l’emporte sur la générale.",
  call: (call: string) => `Annonce : « ${call} »`,
  lostFirst: "Se perd avant les PV",
  refills: {
    never: "Ne se recharge pas",
    fight: "Se recharge après chaque combat",
    rest: "Se recharge à chaque repos",
    daily: "Se recharge chaque jour",
    event: "Se recharge à chaque événement",
  },

  turn: (length: string) => `Un tour dure ${length}, à compter du jet.`,
  countdownDie:
    "Le dé du compte à rebours se lance une fois, avec le jet. 1d3 est un d6 divisé par deux, arrondi au-dessus.",
  halving:
    "Une durée se divise exactement ; des tours s’arrondissent au-dessus. Permanente ou inconnue, elle le reste.",
  stacking:
    "Chaque exposition compte à part. La mort la plus proche l’emporte. Un remède met fin à un seul effet.",
  attempts:
    "Briser un enchantement, révéler une malédiction et donner un antidote sont des tentatives.",
  roleplay: "Une tentative se joue, sans autre jet. On note celle qui a réussi.",
  gameStop:
    "Un arrêt de jeu suspend les comptes à rebours mortels d’un personnage, finit avec le dernier d’entre eux, et reste au journal.",

  save: "Une fois par jour, dis « Sauvegarde » à voix haute contre un sort ou une habileté, même parmi ceux auxquels on ne résiste pas. Jamais contre une attaque d’arme, de près ou de loin.",
  savesFrom: (source: string, steps: string) => `Leur nombre suit ${source} : ${steps}.`,
  saveStep: (saves: number, value: number) => `${saves} dès ${value}`,
  highest: "la plus haute caractéristique",
  savesForAll: (n: number) => `Tout le monde en a ${n}.`,
  saveBefore: "Elle se déclare avant les dés, et annule tout l’effet.",
  saveAfter: "Elle peut suivre le jet, sauf un échec critique, et annule tout l’effet.",
  saveScope: "C’est la source (sort ou habileté) qui compte, pas le danger : à toi de juger.",
  refill: (time: string) => `Sauvegardes et techniques se rechargent à ${time}, sans report.`,

  grapple:
    "À tout moment, sans dés : chaque camp annonce sa valeur (« Lutte 4 ») et la plus haute l’emporte. Qui a attaqué et gagne choisit une action.",
  action: (name: string, hands: string, effect: string) => `${name} (${hands}). ${effect}`,
  push: (steps: number) => `La cible recule de ${steps} pas par point d’écart.`,
  pooling: (cap: number) =>
    `En cumulant, on additionne les valeurs : ${cap} au plus contre un joueur ou une joueuse, sans limite contre l’animation.`,
  tie: {
    nothing: "Une égalité ne change rien.",
    initiator: "À égalité, l’attaque l’emporte, avec une Propulsion de 0 pas.",
  },
  defence:
    "La défense ne cumule pas, et ne fait que résister. Un objet compte comme l’animation. La limite dépend de la cible. Une valeur ne descend pas sous 0.",

  range: (min: number, max: number) => `Physique, Endurance et Mental vont de ${min} à ${max}.`,
  builds: (spreads: string) => `Un nouveau personnage place ${spreads}, dans l’ordre de son choix.`,
  sources: (list: string) => `Avant les bonus : ${list}.`,
  techniques: (source: string) => `Techniques martiales par jour = ${source}.`,
  techniquesHidden: "L’appli ne compte pas les techniques martiales.",
  free: "Un arbitre peut donner d’autres valeurs, et des bonus positifs ou négatifs.",

  unconscious:
    "À 0 PV, tu es sans connaissance et ne peux pas te secourir. Les comptes à rebours continuent.",
  bleedOut: (length: string) => `Après ${length} à 0 PV, c’est la mort.`,
  newMaximum: "Un nouveau maximum vaut pour la suite : il ne fait perdre connaissance à personne.",
  restoring: "PV et PM se regagnent en jeu, et en entier à chaque nouvel événement.",
  death:
    "À zéro, un compte à rebours donne « Mort (à confirmer) ». Un arbitre confirme ou annule ; hors campagne, c’est toi. Un remède noté en retard lui est soumis.",
};

export type Words = typeof fr;
