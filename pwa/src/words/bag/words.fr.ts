// Items: carrying, giving and taking them.
import { LIMITS } from "../../../generated/kinds";

const { kinds, each } = LIMITS.most_items;
const limits = `au plus ${kinds} sortes d’objets, et ${each} de chaque`;

export const fr = {
  bag: "Besace",
  held: (n: number) => `Dans ta besace : ${n}`,
  give: "Donner",
  howMany: "Combien en donnes-tu ?",
  all: (n: number) => `Tout (${n})`,
  otherQuantity: "Autre quantité",
  tooMany: (n: number) => `Tu n’en as que ${n}. Rien n’a été donné.`,
  gifts: "Tes dons",
  scanIt: "Fais scanner ce code : c’est déjà sorti de ta besace.",
  done: "Terminé",
  takeBack: "Reprendre",
  onlyUnscanned: "Seulement si personne ne l’a scanné.",
  takenBack: "Ce don est revenu dans ta besace.",
  take: "Prendre",
  refusals: {
    own: "C’est ton propre don. Pour le reprendre, ouvre-le dans « Tes dons ».",
    taken: "Tu as déjà pris ce que donne ce code : cela ne compte qu’une fois.",
    full: `Ta besace est pleine : ${limits}.`,
  },
  withAbilities: "Capacités et objets",
  giveOrTake: "Donner ou reprendre",
  takeAll: "Tout reprendre",
  noRoom: (names: string) => `Rien n’a été donné. Besace pleine (${limits}) : ${names}.`,
  total: (n: number, sheets: number) =>
    n ? `${n} en tout, sur ${sheets} fiche${sheets > 1 ? "s" : ""}` : "Personne n’en a",
  alsoWith: (names: string) => `Le même don compte aussi chez ${names}.`,
  loot: "Butin",
  perTag: "Objets par étiquette",
};

export type Words = typeof fr;
