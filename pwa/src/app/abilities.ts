// Using an entry and receiving one. Each gives the drafts of one action, which is undone whole.
import type { Change, Data, Draft, Entry, NamedEffect } from "../rules/changes";
import { nextRefill } from "../rules/characteristics";
import { type Condition, effectOf, isBonus, isTimed } from "../rules/conditions";
import { keyOf } from "../rules/modifiers";
import type { Danger, Helper } from "../rules/tables";
import { changeId, type Prepared } from "../store/ledger";
import { dotted } from "../words/lists";
import {
  available,
  copyOf,
  type Gauge,
  type Move,
  moving,
  overfills,
  passiveBonus,
} from "./amounts";
import type { Play } from "./character";
import { curing, isCure } from "./cures";

export type Price = Gauge & { amount: number };

/** A draft with its id chosen, so that others can name it. */
export const named = ({ referee }: Play, draft: Draft): Prepared & { fixed: { id: string } } => ({
  ...draft,
  fixed: { id: changeId(referee ? "referee" : "player") },
});

/** Drafts that complete an earlier action, if one is given, and are undone with it. */
export const completing = (action: string | undefined, drafts: Prepared[]): Prepared[] =>
  drafts.map((draft) => ({ ...draft, fixed: { ...draft.fixed, action } }));

/** Whether there is anything to roll or to apply. */
export const hasEffect = (entry: Entry): boolean =>
  !!(entry.danger || entry.modifiers?.length) || isTimed(entry) || isCure(entry);

/** It holds for as long as it is known or carried, so using it applies nothing more. */
export const isPassive = ({ lasts }: Entry): boolean => lasts === "passive";

/** With no target given, a danger is for another, and anything else for oneself. */
export const isForAnother = ({ target, danger, words }: Entry): boolean =>
  target ? target === "other" : !!(danger || words?.target);

/** An entry as a roll against it reads it. With no `lethal`, the danger's own rule applies. */
export const asEffect = (entry: Entry, danger: Danger): NamedEffect => ({
  ...entry,
  danger,
  save: entry.save !== false,
  secret: !!entry.secret,
});

/** All that one use takes: its costs, one of its uses, and itself if it is used up. */
export const priceOf = ({ id: entry, name, costs = [], uses, item }: Entry): Price[] => [
  ...costs,
  ...(uses ? [{ of: "uses", entry, name, amount: 1 } as const] : []),
  ...(item === "used_up" ? [{ of: "item", entry, name, amount: 1 } as const] : []),
];

/** Tells what is left of a gauge, once the action under way has made those payments. */
const leftAfter = (play: Play, paid: Price[], gauge: Gauge) =>
  Math.max(
    0,
    paid.reduce(
      (left, each) => left - (keyOf(each) === keyOf(gauge) ? each.amount : 0),
      available(play, gauge),
    ),
  );

/** What cannot be paid, with what this phone could spend on each. */
export const unpaid = (play: Play, entry: Entry): (Price & { left: number })[] =>
  priceOf(entry).flatMap((price, index, all) => {
    const left = leftAfter(play, all.slice(0, index), price);
    return left < price.amount ? { ...price, left } : [];
  });

/** Whether the items that it gives would not fit in the bag, once that has paid for them. */
export const lacksRoom = (
  sheet: Pick<Play["sheet"], "items">,
  { modifiers = [] }: Entry,
  paid: Price[] = [],
): boolean =>
  overfills(
    sheet,
    [...paid.map((each) => ({ ...each, by: -each.amount })), ...modifiers].filter(
      ({ of }) => of === "item",
    ),
  );

/** What no player can override: an item that is not there, or a bag that is full. */
export const isImpossible = (play: Play, entry: Entry): boolean =>
  unpaid(play, entry).some(({ of }) => of === "item") ||
  (!isForAnother(entry) && lacksRoom(play.sheet, entry, priceOf(entry)));

const withData = <T extends Draft>(draft: T, more: object): T => ({
  ...draft,
  data: { ...draft.data, ...more },
});

/** What an entry does at once. With a duration, a plain gain is a reserve instead. */
export function immediate(play: Play, entry: Entry, effect: string, paid: Price[] = []): Draft[] {
  const taken = [...paid];
  return (entry.modifiers ?? []).flatMap((modifier): Draft[] => {
    const { of, by, mode, counter } = modifier;
    const gauge = modifier as Gauge;
    if (isBonus(modifier) || (isTimed(entry) && by > 0 && !mode && of !== "item")) return [];
    if (of === "item" && lacksRoom(play.sheet, entry, paid)) return [];
    if (mode === "fill") {
      const lasting = moving(play, gauge, 1).map(
        ({ data }) => ("lasting" in data && data.lasting) || undefined,
      );
      const data = { gauges: [{ of, counter }], name: entry.name, lasting: lasting[0] };
      return lasting.length && of !== "item" ? [{ kind: "refill", data } as Draft] : [];
    }
    // Being drained of more than one has is no overspending.
    const amount = of === "hp" ? -by : Math.min(-by, leftAfter(play, taken, gauge));
    taken.push({ ...gauge, amount });
    const during = mode === "returns" && of !== "item" ? effect : undefined;
    return moving(play, gauge, -amount, !!mode).map((move) => withData(move, { during }));
  });
}

/** When an effect that ends at a moment ends by itself: the day's end includes a rest. */
const endOf = ({ game, now }: Play, { lasts, length }: Entry) =>
  !length && (lasts === "fight" || lasts === "rest" || lasts === "daily")
    ? nextRefill(now, game.settings)
    : undefined;

function applying(play: Play, given: Entry, more: Partial<Data["apply"]>) {
  const { turn_seconds } = play.game.settings;
  const entry = copyOf({ ...given, details: undefined, requires: undefined, price: undefined });
  return named(play, { kind: "apply", data: { entry, turn_seconds, ...more } });
}

export interface Taking {
  /** Whom or what it came from. */
  source?: string;
  /** Whose cure it counts as. By default, one's own. */
  by?: Helper;
  /** The condition to treat first. */
  condition?: string;
}

/** Whether all that it could do is cure, and there is nothing that it can. */
export const isInVain = (play: Play, entry: Entry, by: Helper = "self"): boolean =>
  isCure(entry) &&
  !entry.words?.effect &&
  !hasEffect({ ...entry, cures: [], dispels: [], revives: false }) &&
  !curing(play, entry, by).length;

/** An entry takes effect with no dice. */
export function receiving(play: Play, entry: Entry, how: Taking = {}, paid?: Price[]): Prepared[] {
  const apply = applying(play, entry, {
    source: how.source || undefined,
    until: endOf(play, entry),
  });
  return [
    apply,
    ...immediate(play, entry, apply.fixed.id, paid),
    ...curing(play, entry, how.by ?? "self", how.condition),
  ];
}

export interface Using extends Pick<Taking, "condition" | "by"> {
  /** By default, as the entry's target says. */
  onSelf?: boolean;
  /** The danger that it wards off, in place of its effect unless that lasts. */
  against?: Danger;
}

export const paying = (play: Play, entry: Entry): Move[] =>
  priceOf(entry).flatMap((each) => moving(play, each, -each.amount, true));

/**
 * The `use`, then its price, paid by force if need be. On oneself, an effect with no danger applies
 * too. Empty for a cure on oneself that would do nothing and for what `isImpossible`.
 */
export function using(play: Play, entry: Entry, how: Using = {}): Prepared[] {
  const { onSelf = !isForAnother(entry), against, condition, by } = how;
  const applies =
    (against ? isTimed(entry) : onSelf && hasEffect(entry)) && !entry.danger && !isPassive(entry);
  if ((applies && isInVain(play, entry, by)) || isImpossible(play, entry)) return [];
  const [price, forced] = [priceOf(entry), unpaid(play, entry).length > 0 || undefined];
  return [
    { kind: "use", data: { entry: entry.id, name: entry.name, forced, against } },
    ...paying(play, entry),
    ...(applies ? receiving(play, entry, { condition, by }, price) : []),
  ];
}

/** What a roll or an override costs if it holds. The fold counts that once for each roll. */
export const costsOf = (play: Play, entry: Entry, roll: string, cause: string): Draft[] =>
  immediate(play, entry, roll).map((draft) => withData(draft, { cause }));

/** A roll, first, then what its entry adds. A plain named effect needs nothing more. */
export function rolling(
  play: Play,
  given: Data["roll"],
  entry?: Entry & { hidden?: true },
  source?: string,
): Prepared[] {
  const holds = effectOf(given)?.holds;
  const end = holds && entry && !given.lethal && endOf(play, entry);
  // The event's end or its last charge ends it, so nobody need give a duration.
  const open = holds && !given.lethal && !entry?.length && (entry?.lasts || entry?.charges);
  const length: Data["roll"]["length"] = open
    ? { unit: end ? "ms" : "permanent", amount: end ? end - play.now : 0 }
    : given.length;
  const bonus = play.sheet && passiveBonus(play.sheet, given.danger);
  const roll = named(play, { kind: "roll", data: { ...given, length, bonus } });
  const { hidden, revelation, modifiers, lasts, charges, words } = entry ?? {};
  if (!entry || !(source || hidden || revelation || modifiers?.length || lasts || charges || words))
    return [roll];
  const { id } = roll.fixed;
  const apply = applying(play, entry, { condition: id, source: source || undefined });
  return [roll, apply, ...(holds ? costsOf(play, entry, id, id) : [])];
}

/** A save declared before the dice. The log says against what. */
export function savingFirst(play: Play, danger: Danger, entry?: Entry, source?: string): Move[] {
  const reason = entry && dotted(entry.name, source);
  return moving(play, { of: "saves" }, -1).map((move) => withData(move, { reason, danger }));
}

/** Whether the game, the outcome and the entry all allow a save after the roll, and one is left. */
export const maySave = ({ game, sheet }: Play, condition: Condition): boolean =>
  game.settings.save_after_roll &&
  !!effectOf(condition)?.savable &&
  condition.effect?.save !== false &&
  sheet.pools.saves.current > 0;

/** A save after the roll. It cancels the whole effect, with what that took at once. */
export const saving = (play: Play, condition: string): Move[] =>
  moving(play, { of: "saves" }, -1).map((move) => withData(move, { condition }));

/** The entry that a change rolled against or received, if any. */
export const entryTaken = ({ kind, data }: Change): string | undefined =>
  kind === "apply" ? data.entry.id : kind === "roll" ? data.effect?.id : undefined;
