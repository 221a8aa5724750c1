export const fr = {
  items: {
    cancelled_wound: "Perte de PV annulée après la fin de l’agonie",
    odd_shift: "Compte à rebours déplacé",
    long_stop: "Très long arrêt de jeu",
    unspent_save: "Sauvegarde non décomptée",
    forbidden_save: "Sauvegarde non permise",
    wrong_score: "Jet fait avec un autre score",
    wrong_outcome: "Résultat que les dés ne donnent pas",
    carried_over: "Effet reporté, qu’aucun arbitre n’avait vu",
    left_behind: "Effet resté à l’événement précédent",
    doubtful_death: "Mort confirmée, mais sa cause a pris fin",
    not_allowed: "Action que la fiche ne permet pas",
    surplus: "Objet donné en trop",
  },
  hidden: "cachée",
  notAllowed:
    "Aucun écran de joueur n’écrit cela : l’entrée, le compteur ou l’effet est du ressort des arbitres.",
  byApproving: "en validant la fiche",
  gave: (value: string, source: string) => `« ${value} » : ${source}`,
  forAll: (answer: string, n: number) => `${answer} (× ${n})`,
  oneByOne: "Voir un par un",
  moved: (span: string, later: boolean) =>
    `L’échéance est ${later ? "reculée" : "avancée"} de ${span}.`,
  stopped: (span: string) => `Les comptes à rebours sont restés figés ${span}.`,
  unspent: "Elle était déjà rechargée au moment de servir.",
  forbidden: "Les règles de la campagne ne la permettent pas après ce jet.",
  scoreWas: (score: number) => `La fiche avait un score de ${score}.`,
  diceGive: (outcome: string) => `Les dés donnent : ${outcome}.`,
  clockOrStale: "L’horloge du téléphone était peut-être fausse, ou sa fiche pas à jour.",
  correct: "Corriger le résultat",
  restoreWound: "Rétablir la perte de PV",
  keep: "Garder l’effet",
  lift: "Lever l’effet",
  staysDead: "Maintenir la mort",
};

export type Words = typeof fr;
