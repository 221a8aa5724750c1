// Pools and a game's own counters, clamped at each step. Mirrors `besace_rules/pools.py`.
import { LIMITS } from "../../generated/kinds";
import type { Change } from "./changes";

/** How far a pool is from its size, so that a new size replays nothing. */
class Gauge {
  private offset = 0;
  /** A lower maximum knocks nobody out. */
  private floor: number;

  constructor(private vital = false) {
    this.floor = +vital;
  }

  level(size: number, capped: boolean): number {
    const level = Math.max(this.floor, size + this.offset);
    return capped ? Math.min(level, size) : level;
  }

  move(by: number, size: number, capped: boolean): boolean {
    const wanted = this.level(size, capped) + by;
    const level = Math.max(0, capped ? Math.min(wanted, size) : wanted);
    this.offset = level - size;
    this.floor = +(this.vital && level > 0);
    return wanted >= 0;
  }
}

function gaugeIn(gauges: Map<string, Gauge>, key: string): Gauge {
  const gauge = gauges.get(key) ?? new Gauge();
  gauges.set(key, gauge);
  return gauge;
}

/** Whether a spend or a gain still counts. One from a clock far ahead would never come back. */
export const holdsAt = (
  { at, data: { until } }: Change<"adjust" | "count">,
  now: number,
): boolean => until === undefined || (until > now && at < now + LIMITS.longest_day_ms);

/** A gauge for each key: a pool's name, or a counter's. */
export class Pools {
  refills: Record<string, number> = {};
  private gauges = new Map([["hp", new Gauge(true)]]);
  // Each day's spends are also followed apart, so that overspending outlives the refill.
  private days = new Map<string, Gauge>();

  constructor(private now: number) {}

  level(key: string, size: number, capped = true): number {
    return this.gauges.get(key)?.level(size, capped) ?? size;
  }

  /** Returns whether there was enough. */
  move(key: string, change: Change<"adjust" | "count">, size: number, capped = true): boolean {
    const { by, until } = change.data;
    if (holdsAt(change, this.now)) {
      gaugeIn(this.gauges, key).move(by, size, capped);
      if (until !== undefined && by < 0)
        this.refills[key] = Math.min(until, this.refills[key] ?? until);
    }
    return gaugeIn(this.days, `${key} ${until}`).move(by, size, capped);
  }
}
