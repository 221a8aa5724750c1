export const fr = {
  title: "Effacer un personnage",
  goes: (actions: number, notes: number) =>
    `Sa fiche, les noms, son journal (${actions}), les notes privées (${notes}) et son code disparaîtront du serveur, de ses sauvegardes automatiques et des téléphones.`,
  final: "Personne ne pourra annuler. Pour le retirer seulement de la liste, archive-le.",
  keep: "Garder",
  erase: "Effacer pour toujours",
  waiting: "Effacé de ce téléphone. Le serveur suivra à la prochaine synchronisation.",
  sent: "Effacé du serveur. Les autres téléphones suivent dès qu’ils se synchronisent.",
  remains:
    "Ses données restent dans les copies faites à la main : sauvegardes téléchargées, exports, cartes, fichier d’inscriptions. Supprime-les aussi.",
};

export type Words = typeof fr;
