// Pools and a game's own counters, clamped at each step. Mirrors `besace_rules/pools.py`.
import { LIMITS } from "../../generated/kinds";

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

  /** Returns how far it did move. */
  move(by: number, size: number, capped: boolean): number {
    const before = this.level(size, capped);
    const level = Math.max(0, capped ? Math.min(before + by, size) : before + by);
    this.offset = level - size;
    this.floor = +(this.vital && level > 0);
    return level - before;
  }
}

/** A gauge as a change found it. */
export interface Terms {
  /** A pool, "counter.<id>", "uses.<id>", or a reserve's effect and one of those. */
  key: string;
  size: number;
  capped: boolean;
  /** When this move lapses. */
  until?: number;
}

function within<K, V>(map: Map<K, V>, key: K, make: () => V): V {
  if (!map.has(key)) map.set(key, make());
  return map.get(key) as V;
}

/** Whether a spend or a gain still counts. One from a clock far ahead would never come back. */
export const holdsAt = (at: number, until: number | undefined, now: number): boolean =>
  until === undefined || (until > now && at < now + LIMITS.longest_day_ms);

/** A gauge for each key. */
export class Pools {
  refills: Record<string, number> = {};
  private gauges = new Map<string, Gauge>();
  // Each day's spends are also followed apart, so that overspending outlives the refill.
  private days = new Map<string, Map<number | undefined, Gauge>>();

  constructor(public now: number) {}

  private gauge(key: string): Gauge {
    return within(this.gauges, key, () => new Gauge(key === "hp"));
  }

  private day({ key, until }: Terms): Gauge {
    const days = within(this.days, key, () => new Map());
    return within(days, until, () => new Gauge(key === "hp"));
  }

  level(key: string, size: number, capped = true): number {
    return this.gauge(key).level(size, capped);
  }

  /** What there was to spend at the time. */
  left(terms: Terms): number {
    return this.day(terms).level(terms.size, terms.capped);
  }

  /** Returns how far it did move, at the time. */
  move(terms: Terms, by: number, at: number): number {
    const { key, size, capped, until } = terms;
    if (holdsAt(at, until, this.now)) {
      this.gauge(key).move(by, size, capped);
      if (until !== undefined && by < 0)
        this.refills[key] = Math.min(until, this.refills[key] ?? until);
    }
    return this.day(terms).move(by, size, capped);
  }

  fill(key: string): void {
    this.gauges.delete(key);
    this.days.delete(key);
    delete this.refills[key];
  }
}
