import { lines } from "../../../generated/log.fr";

export const fr = {
  byReferee: "Arbitre",
  undone: "Annulée",
  restored: "Rétablie",
  inert: "Sans effet",
  earlier: "Événement précédent",
  unsent: "À envoyer",
  unconfirmed: "Non confirmée",
  reason: "Motif",
  optionalReason: "Motif d’une annulation (facultatif)",
  older: "Actions plus anciennes",
  empty: "Le journal commence avec un personnage.",
  lines,
};

export type Words = typeof fr;
