import type { Cost, Data, Draft } from "../rules/changes";
import { nextRefill } from "../rules/characteristics";
import type { Sheet } from "../rules/sheet";
import { type Pool, tables } from "../rules/tables";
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
