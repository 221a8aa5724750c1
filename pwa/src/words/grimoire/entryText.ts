// An entry's cost and effect in words.
import { type Cure, type Entry, type Modifier, splitField } from "../../rules/changes";
import type { Subject } from "../../rules/modifiers";
import { dotted, listed } from "../lists";
import { signed } from "../numbers";
import { lengthText } from "../time";
import { words } from "../words";
import { grimoireWords as say } from "./words";

/** The game's counters, or a sheet's. */
type Counters = { id: string; name: string }[];
type Unit = Subject & { name?: string };

/** What a cost or a modifier is of, as it reads after `amount`: "PM", "Lutte", "Foi". */
export function unitText({ of, counter, name }: Unit, counters: Counters, amount = 2): string {
  const count = Math.abs(amount);
  const units: Record<string, string | undefined> = {
    ...{ ...words.fields, ...words.pools, grapple: words.tabs.grapple, item: name },
    ...{ techniques: say.technique(count), saves: say.save(count) },
    ...{ uses: say.use(count), charges: say.charge(count) },
    counter: counters.find(({ id }) => id === counter)?.name ?? say.lostCounter,
  };
  return units[of] ?? "?";
}

/** The same, from the key of a reserve or of a bonus. */
export function unitOfKey(key: string): Unit {
  const [of, counter] = splitField(key);
  return { of, counter };
}

interface Priced extends Pick<Entry, "words"> {
  costs?: (Unit & { amount: number })[];
}

/** "2 PM, 1 Foi", or "" if it is free. */
export const costText = ({ costs = [], words: kept }: Priced, counters: Counters): string =>
  listed([costs.map((c) => `${c.amount}\xa0${unitText(c, counters, c.amount)}`), kept?.cost]);

/** "+2 Lutte", "PV max +2". */
export function modifierText(
  modifier: Unit & Pick<Modifier, "by" | "mode">,
  counters: Counters,
): string {
  const { by, mode } = modifier;
  const unit = unitText(modifier, counters, mode === "fill" ? 2 : by);
  return mode ? say.modes[mode](signed(by), unit) : `${signed(by)}\xa0${unit}`;
}

export function cureText({ danger, means, always }: Cure): string {
  const verb = say.cureBy[means as keyof typeof say.cureBy];
  const cure = verb ? `${verb} ${words.fields[danger]}` : say.cures(words.fields[danger]);
  return always ? `${cure} ${say.always}` : cure;
}

/** "2 par combat", or "" if there is no limit. */
export function usesText({ uses, words: kept }: Pick<Entry, "uses" | "words">): string {
  const period = uses && (uses.period ?? say.per[uses.refill as keyof typeof say.per]);
  return listed([
    uses && (period ? say.usesPer(uses.max, period) : say.usesInAll(uses.max)),
    kept?.uses,
  ]);
}

/** "10 min", "un combat", "3 charges", or "" if it has no duration. */
export const durationText = ({ length, lasts, charges, words: kept }: Entry): string =>
  listed([
    kept?.duration ?? (length && lengthText(length).replace(/(\d) /g, "$1\xa0")),
    lasts && say.lasts[lasts],
    charges && `${charges}\xa0${say.charge(charges)}`,
  ]);

/** How long an effect holds, where no clock says: "un combat". Otherwise "". */
export const heldText = (entry: Entry | null): string =>
  entry && !entry.length && entry.lasts !== "daily"
    ? durationText({ ...entry, charges: undefined })
    : "";

/** "Malédiction · −1 Lutte, −1 Poison · 30 min", or "" if it has no effect. */
export const effectText = (entry: Entry, counters: Counters): string =>
  dotted(
    entry.danger && words.fields[entry.danger],
    entry.lethal && say.lethal,
    listed([
      entry.modifiers?.map((modifier) => modifierText(modifier, counters)),
      entry.raises?.map((raise) => modifierText(raise, counters)),
      entry.cures?.map(cureText),
      entry.dispels?.map((name) => `${say.cureBy.dispel} ${name}`),
      entry.revives && say.revives,
      entry.wards?.map((danger) => say.wards(words.fields[danger])),
      entry.words?.effect,
    ]),
    durationText(entry),
    entry.save === false && say.noSave,
  );

/** The cost, the uses, then the effect: "1 PM · +2 Lutte · 10 min". */
export const entryGist = (entry: Entry, counters: Counters): string =>
  dotted(costText(entry, counters), usesText(entry), effectText(entry, counters));

/** "2 Sauge, Corde". */
export const itemsText = (...items: { name: string; quantity: number }[]): string =>
  listed(items.map(({ name, quantity }) => (quantity > 1 ? `${quantity}\xa0${name}` : name)));
