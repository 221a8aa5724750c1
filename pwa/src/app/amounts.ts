// Moving a pool or a counter, whatever holds it: a reserve, a format 1 pool or a game's counter.

import type { Draft } from "../rules/changes";
import { nextRefill } from "../rules/characteristics";
import { Belongings, type Counter, putsAndUndos } from "../rules/grimoire";
import { liveChanges } from "../rules/history";
import { keyOf } from "../rules/modifiers";
import { LOCAL } from "../store/ledger";
import type { LoadedCharacter, Play } from "./character";
import { actsAsReferee, adjustment, type Gauge, levelOf } from "./pools";

export type Move = Draft<"adjust" | "count">;

export const belongingsOf = ({ ledger, join }: LoadedCharacter): Belongings =>
  new Belongings(liveChanges(putsAndUndos(ledger.changes)), join === LOCAL);

/** The definitions behind `sheet.counters`. */
export const countersOf = (loaded: LoadedCharacter): Counter[] =>
  belongingsOf(loaded).counters(loaded.game.grimoire);

export const mayMove = (loaded: LoadedCharacter, { referee_only }: Counter): boolean =>
  !referee_only || actsAsReferee(loaded);

/** What one action may still spend of a sheet's pools, counters and reserves. */
export class Purse {
  private spent = new Map<string, number>();

  constructor(private play: Play) {}

  private counter({ counter }: Gauge): Counter | undefined {
    return countersOf(this.play).find((each) => each.id === counter && mayMove(this.play, each));
  }

  /** False for a counter that is gone, or that only referees move. */
  moves(gauge: Gauge): boolean {
    return gauge.of !== "counter" || !!this.counter(gauge);
  }

  /** What each reserve holds, then the pool itself, whose id is empty. */
  private sources(gauge: Gauge): [reserve: string, left: number][] {
    const { sheet } = this.play;
    const key = keyOf(gauge);
    const own = { effect: "", current: levelOf(sheet, gauge)?.current ?? 0 };
    return [...sheet.reserves.filter(({ of }) => of === key), own].map(({ effect, current }) => [
      effect,
      Math.max(0, current - (this.spent.get(effect + key) ?? 0)),
    ]);
  }

  left(gauge: Gauge): number {
    return this.moves(gauge) ? this.sources(gauge).reduce((sum, [, left]) => sum + left, 0) : 0;
  }

  /** A loss comes from the reserves first. One greater than what is left goes to review. */
  move(gauge: Gauge, by: number): Move[] {
    let rest = this.moves(gauge) ? by : 0;
    return this.sources(gauge).flatMap(([reserve, left]) => {
      const part = reserve ? Math.min(0, Math.max(rest, -left)) : rest;
      const key = reserve + keyOf(gauge);
      rest -= part;
      this.spent.set(key, (this.spent.get(key) ?? 0) - part);
      return part ? this.draft(gauge, part, reserve) : [];
    });
  }

  private draft(gauge: Gauge, by: number, reserve: string): Move {
    const { sheet, game, now } = this.play;
    const { of, counter } = gauge;
    if (of !== "counter" && !reserve) return adjustment(this.play, of, by);
    const { name, refill } = (of === "counter" && this.counter(gauge)) || {};
    if (reserve) return { kind: "count", data: { of, counter, name, by, reserve } };
    const due = (by > 0 && sheet.refills[keyOf(gauge)]) || 0;
    const until =
      refill === "daily" ? (due > now ? due : nextRefill(now, game.settings)) : undefined;
    const max = levelOf(sheet, gauge)?.max ?? undefined;
    const lasting = refill === "never" || undefined;
    return { kind: "count", data: { of, counter, name, by, max, until, lasting } };
  }
}
