import { catalogue } from "../words/catalogue";

const fr = {
  byReferee: "Arbitre",
  undone: "Annulée",
  inert: "Sans effet",
  earlier: "Événement précédent",
  unsent: "À envoyer",
  unconfirmed: "Non confirmée",
  reason: "Motif",
  optionalReason: "Motif d’une annulation (facultatif)",
  older: "Actions plus anciennes",
  empty: "Le journal commence avec un personnage.",

  created: "Création de la fiche",
  saveUsed: (against: string) => `Sauvegarde contre ${against}`,
  undo: (what: string) => `Annulation : ${what}`,
  something: "une action",
  roll: (dice: number[], score: number) => `dés ${dice.join(" et ")}, score ${score}`,
  entered: "dés réels",
  shift: "Compte à rebours recalé après une correction de l’heure",
  dead: "Mort confirmée",
  spared: "Mort annulée",
  override: "Résultat changé",
  lift: "Effet levé",
  disclose: "Nature",
  approve: "Fiche validée",
  settle: (what: string) => `Décision sur : ${what}`,
  present: "Arrivée notée",
  absent: "Arrivée retirée",
  archived: "Fiche archivée",
  restored: "Fiche sortie des archives",
  event: (n: number) => `Début de l’événement ${n}`,
  note: "Note privée",
  imported: "Ligne d’inscription importée",
  code: "Nouveau code",
  revoke: "Appareil révoqué",
  gameSet: "Réglage de la campagne modifié",
  unknown: "Action d’une version plus récente de l’appli",
};

export type Words = typeof fr;
export const logWords: Words = catalogue(fr, () => import("./words.en"));
