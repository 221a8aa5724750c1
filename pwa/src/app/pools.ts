import type { Data, Draft } from "../rules/changes";
import { nextRefill } from "../rules/characteristics";
import { type Pool, tables } from "../rules/tables";
import { MINUTE } from "../words/time";
import type { Play } from "./character";

export const isDaily = (pool: Pool): boolean => tables.characteristics.daily_pools.includes(pool);

/** A change to a pool, with the refill time or the bleed-out time that applies right now. */
export function adjustment(
  { game: { settings }, now }: Pick<Play, "game" | "now">,
  pool: Pool,
  by: number,
  against: Pick<Data["adjust"], "condition" | "danger"> = {},
): Draft<"adjust"> {
  const data: Data["adjust"] = { pool, by, ...against };
  if (isDaily(pool)) data.until = nextRefill(now, settings);
  if (pool === "hp" && by < 0 && settings.bleed_out_minutes) {
    data.bleed_out_ms = settings.bleed_out_minutes * MINUTE;
  }
  return { kind: "adjust", data };
}
