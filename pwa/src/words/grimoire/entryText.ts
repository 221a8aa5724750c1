// An entry's cost and effect in words.
import type { Entry, Modifier } from "../../rules/changes";
import { signed } from "../numbers";
import { lengthText } from "../time";
import { words } from "../words";
import { grimoireWords } from "./words";

/** The game's counters, or a sheet's. */
type Counters = { id: string; name: string }[];

/** What a cost or a modifier is of, as it reads after `amount`: "PM", "Lutte", "Foi". */
export function unitText(
  { of, counter }: Pick<Modifier, "of" | "counter">,
  counters: Counters,
  amount = 2,
): string {
  if (of === "counter")
    return counters.find(({ id }) => id === counter)?.name ?? grimoireWords.lostCounter;
  if (of === "techniques") return grimoireWords.technique(Math.abs(amount));
  if (of === "saves") return grimoireWords.save(Math.abs(amount));
  return { ...words.fields, ...words.pools, grapple: words.tabs.grapple }[of];
}

/** "2 PM, 1 Foi", or "" if it is free. */
export const costText = ({ costs = [] }: Pick<Entry, "costs">, counters: Counters): string =>
  costs.map((cost) => `${cost.amount}\xa0${unitText(cost, counters, cost.amount)}`).join(", ");

/** "+2 Lutte". */
export const modifierText = (modifier: Modifier, counters: Counters): string =>
  `${signed(modifier.by)}\xa0${unitText(modifier, counters, modifier.by)}`;

/** "Malédiction · −1 Lutte, −1 Poison · 30 min", or "" if it has no effect. */
export const effectText = (entry: Entry, counters: Counters): string =>
  [
    entry.danger && words.fields[entry.danger],
    entry.lethal && grimoireWords.lethal,
    entry.modifiers?.map((modifier) => modifierText(modifier, counters)).join(", "),
    entry.length && lengthText(entry.length).replace(/(\d) /g, "$1\xa0"),
    entry.save === false && grimoireWords.noSave,
  ]
    .filter(Boolean)
    .join(" · ");

/** The cost, then the effect: "1 PM · +2 Lutte · 10 min". */
export const entryGist = (entry: Entry, counters: Counters): string =>
  [costText(entry, counters), effectText(entry, counters)].filter(Boolean).join(" · ");
