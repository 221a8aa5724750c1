import type { Cost, Data, Draft } from "../rules/changes";
import { nextRefill } from "../rules/characteristics";
import type { Sheet } from "../rules/sheet";
import { type Pool, tables } from "../rules/tables";
import { LOCAL } from "../store/ledger";
import { MINUTE } from "../words/time";
import type { LoadedCharacter, Play } from "./character";

/** A pool, such as `{of: "hp"}`, or `{of: "counter", counter: id}`. */
export type Gauge = Pick<Cost, "of" | "counter">;

/** Whether this phone may move a counter that only referees do. Outside any game, its owner is one. */
export const actsAsReferee = ({ referee, gameJoin }: LoadedCharacter): boolean =>
  referee || gameJoin === LOCAL;

export const isDaily = (pool: Pool): boolean => tables.characteristics.daily_pools.includes(pool);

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
  if (pool === "hp" && by < 0 && settings.bleed_out_minutes) {
    data.bleed_out_ms = settings.bleed_out_minutes * MINUTE;
  }
  return { kind: "adjust", data };
}

/** Reserves aside. Undefined for a counter that the sheet does not have. */
export const levelOf = (sheet: Sheet, { of, counter }: Gauge) =>
  of === "counter" ? sheet.counters.find(({ id }) => id === counter) : sheet.pools[of];
