export const fr = {
  belongings: "Capacités, compteurs et description",
  start: "valeur de départ",
  maximum: "maximum",
  writeGrimoire: "Écrire le grimoire",
  unnamed: "Sans nom",
  builds: "Répartition de départ",
  order: "Physique · Endurance · Mental",
  pickBuild: "Choisis une des répartitions de départ.",
  free: "Valeurs libres, d’après une fiche papier",
  characteristics: "Caractéristiques",
  bonuses: "Bonus",
  identity: "Joueur, joueuse et groupe",
  confirm: "Créer la fiche",
  editTitle: "Modifier la fiche",
  locked: "Cette fiche est validée : seul un arbitre peut la modifier.",
  onThisPhone: "Sur ce téléphone seulement",
  remove: (name: string) => `Supprimer ${name}`,
  removeWarning: "La fiche et son journal seront effacés pour de bon.",
  removeForGood: "Supprimer pour de bon",
};

export type Words = typeof fr;
