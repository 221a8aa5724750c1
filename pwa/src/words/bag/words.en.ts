import { LIMITS } from "../../../generated/kinds";
import type { Words } from "./words.fr";

const { kinds, each } = LIMITS.most_items;
const limits = `at most ${kinds} kinds of item, and ${each} of each`;

export const en: Words = {
  bag: "Bag",
  held: (n) => `In your bag: ${n}`,
  give: "Give",
  howMany: "How many do you give?",
  all: (n) => `All (${n})`,
  otherQuantity: "Another quantity",
  tooMany: (n) => `You have only ${n}. Nothing was given.`,
  gifts: "Your gifts",
  scanIt: "Have them scan this code: it has already left your bag.",
  done: "Done",
  takeBack: "Take back",
  onlyUnscanned: "Only if nobody has scanned it.",
  takenBack: "This gift is back in your bag.",
  take: "Take",
  refusals: {
    own: "This is your own gift. To take it back, open it under “Your gifts”.",
    taken: "You have already taken what this code gives: it counts only once.",
    full: `Your bag is full: ${limits}.`,
  },
  withAbilities: "Abilities and items",
  giveOrTake: "Give or take back",
  takeAll: "Take all back",
  noRoom: (names) => `Nothing was given. Bag full (${limits}): ${names}.`,
  total: (n, sheets) =>
    n ? `${n} in all, on ${sheets} sheet${sheets > 1 ? "s" : ""}` : "Nobody has any",
  alsoWith: (names) => `The same gift also counts for ${names}.`,
  loot: "Loot",
  perTag: "Items on each tag",
};
