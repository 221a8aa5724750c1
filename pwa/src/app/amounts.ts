// Moving a pool, a counter, an entry's uses or an item. The fold decides what absorbs a loss.

import { ENTRY_KEYS, LIMITS } from "../../generated/kinds";
import type { Cost, Data, Draft, Entry } from "../rules/changes";
import { nextRefill } from "../rules/characteristics";
import type { Counter } from "../rules/grimoire";
import { keyOf } from "../rules/modifiers";
import type { Sheet } from "../rules/sheet";
import { type Pool, tables } from "../rules/tables";
import { veiled } from "../rules/veil";
import { LOCAL } from "../store/ledger";
import { MINUTE } from "../words/time";
import type { LoadedCharacter, Play } from "./character";

/** A pool, such as `{of: "hp"}`, or `{of: "counter", counter: id}`, or an entry's uses or quantity. */
export type Gauge = Pick<Cost, "counter" | "entry" | "name"> & { of: Cost["of"] | "uses" };

/** Whether this phone may move a counter that only referees do. Outside any game, its owner is one. */
export const actsAsReferee = ({ referee, gameJoin }: LoadedCharacter): boolean =>
  referee || gameJoin === LOCAL;

export const isDaily = (pool: Pool): boolean => tables.characteristics.daily_pools.includes(pool);

/** What passives add to a score or a maximum. A change records it, since they may be edited. */
export const passiveBonus = ({ bonuses }: Sheet, of: string): number | undefined =>
  bonuses.reduce((sum, each) => (!each.effect && each.of === of ? sum + each.by : sum), 0) ||
  undefined;

/** A change to a pool, with the refill time or the bleed-out time that applies right now. */
export function adjustment(
  { game: { settings }, now, sheet }: Pick<Play, "game" | "now"> & Partial<Play>,
  pool: Pool,
  by: number,
  against: Pick<Data["adjust"], "condition" | "danger"> = {},
): Draft<"adjust"> {
  const data: Data["adjust"] = { pool, by, ...against };
  // What is given back lapses with the spend that it makes up for, even if the hour has changed.
  const due = (by > 0 && sheet?.refills[pool]) || 0;
  if (isDaily(pool)) data.until = due > now ? due : nextRefill(now, settings);
  data.bonus = sheet && passiveBonus(sheet, pool);
  if (pool === "hp" && by < 0 && settings.bleed_out_minutes) {
    data.bleed_out_ms = settings.bleed_out_minutes * MINUTE;
  }
  return { kind: "adjust", data };
}

/** Reserves aside. Undefined for what the sheet does not have. */
export function levelOf(
  { counters, abilities, items, pools }: Sheet,
  { of, counter, entry }: Gauge,
): { current: number; max: number | null } | undefined {
  if (of === "counter") return counters.find(({ id }) => id === counter);
  const item = items.find(({ id }) => id === entry);
  if (of === "item") return { current: item?.quantity ?? 0, max: null };
  return of === "uses" ? (item ?? abilities.find(({ id }) => id === entry))?.uses : pools[of];
}

export type Move = Draft<"adjust" | "count" | "item">;

function defined<T extends { id: string }>(held: { id: string }[], ...lists: T[][]): T[] {
  const found = new Map<string, T | undefined>(held.map(({ id }) => [id, undefined]));
  for (const list of held.length ? lists : [])
    for (const each of list) if (found.has(each.id)) found.set(each.id, each);
  return [...found.values()].flatMap((each) => each ?? []);
}

/** An entry as a change carries it. */
export const copyOf = (entry: Entry): Entry =>
  veiled(Object.fromEntries(ENTRY_KEYS.map((key) => [key, entry[key]])) as Entry);

/** Whether these gains and losses of items would take a bag past its limits. */
export function overfills(
  { items }: Pick<Play["sheet"], "items">,
  moves: { entry?: string; by: number }[],
): boolean {
  const { kinds, each } = LIMITS.most_items;
  const after = new Map(items.map(({ id, quantity }) => [id, quantity]));
  for (const { entry = "", by } of moves) after.set(entry, (after.get(entry) ?? 0) + by);
  return (
    [...after.values()].filter((quantity) => quantity > 0).length > Math.max(kinds, items.length) ||
    moves.some(({ entry = "", by }) => by > 0 && (after.get(entry) ?? 0) > each)
  );
}

/** The definitions behind `sheet.counters`. */
export const countersOf = ({ sheet, game }: Play): Counter[] =>
  defined(sheet.counters, game.grimoire.counters, sheet.copies.counters);

/** The entries that a character knows, then those that it carries, whole. */
export const entriesOf = ({ sheet, game }: Play): Entry[] =>
  defined(sheet.abilities.concat(sheet.items), game.grimoire.entries, sheet.copies.entries);

const mayMove = (loaded: LoadedCharacter, { referee_only }: Counter): boolean =>
  !referee_only || actsAsReferee(loaded);

const movableCounters = (play: Play) => countersOf(play).filter((each) => mayMove(play, each));

/** False for a counter that is gone, or that only referees move. */
export const isMovable = (play: Play, { of, counter }: Gauge): boolean =>
  of !== "counter" || movableCounters(play).some(({ id }) => id === counter);

const reservesOf = ({ sheet }: Play, gauge: Gauge) =>
  sheet.reserves.filter(({ of }) => of === keyOf(gauge));

/** What this phone could spend, reserves included. */
export function available(play: Play, gauge: Gauge): number {
  const own = levelOf(play.sheet, gauge)?.current ?? 0;
  const all = reservesOf(play, gauge).reduce((sum, { current }) => sum + current, own);
  return isMovable(play, gauge) ? all : 0;
}

/** What a change records of a counter or of an entry's uses. The day's end refills what a rest does. */
function termsOf({ sheet, game, now }: Play, gauge: Gauge, refill: string | undefined, by: number) {
  const due = (by > 0 && sheet.refills[keyOf(gauge)]) || 0;
  const daily = refill === "fight" || refill === "rest" || refill === "daily";
  return {
    max: levelOf(sheet, gauge)?.max ?? undefined,
    until: daily ? (due > now ? due : nextRefill(now, game.settings)) : undefined,
    lasting: refill === "never" || refill === "period" || undefined,
  };
}

export const armourIn = (play: Play): Counter[] =>
  movableCounters(play).filter(({ lost_first }) => lost_first);

/** The armour that a wound meets, with its own reserves. What outlives the event comes first. */
const armourOf = (play: Play): NonNullable<Data["adjust"]["absorb"]> =>
  armourIn(play)
    .sort((a, b) => +(b.refill === "never") - +(a.refill === "never"))
    .flatMap(({ id: counter, refill }) => {
      const gauge: Gauge = { of: "counter", counter };
      const level = levelOf(play.sheet, gauge);
      const own =
        level?.max || level?.current ? { counter, ...termsOf(play, gauge, refill, -1) } : [];
      return [reservesOf(play, gauge).map(({ effect }) => ({ effect, counter })), own].flat();
    });

/**
 * Moves it by up to 1,000, and a loss of HP goes to armour first unless it is `direct`.
 * Empty for a counter that this phone may not move. A loss of more than there is goes to review.
 */
export function moving(play: Play, gauge: Gauge, by: number, direct = false): Move[] {
  const { of, counter, entry = "" } = gauge;
  if (!by || !isMovable(play, gauge)) return [];
  const absorbers = [
    ...(of === "hp" && !direct ? armourOf(play) : []),
    ...reservesOf(play, gauge).map(({ effect }) => ({ effect })),
  ];
  const absorb = by < 0 && absorbers.length ? absorbers.slice(0, 100) : undefined;
  if (of === "counter") {
    const { name, refill } = countersOf(play).find(({ id }) => id === counter) ?? {};
    const terms = termsOf(play, gauge, refill, by);
    return [{ kind: "count", data: { of, counter, name, by, absorb, ...terms } }];
  }
  if (of !== "item" && of !== "uses")
    return [{ kind: "adjust", data: { ...adjustment(play, of, by).data, absorb } }];
  const defines = ({ id }: Entry) => id === entry;
  const inGame = play.game.grimoire.entries.find(defines);
  const { name = gauge.name ?? "?", uses } =
    inGame ?? play.sheet.copies.entries.find(defines) ?? {};
  const copy = inGame?.hidden && by > 0 ? copyOf(inGame) : undefined;
  return of === "item"
    ? [{ kind: "item", data: { entry, name, by, copy } }]
    : [{ kind: "count", data: { of, entry, name, by, ...termsOf(play, gauge, uses?.refill, by) } }];
}
