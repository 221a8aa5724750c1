// One pass over a character's changes, in order. Mirrors `besace_rules/replay.py`.
import { LIMITS } from "../../generated/kinds";
import { byReferee, type Change, type Data, KINDS } from "./changes";
import { derive } from "./characteristics";
import { holds, isBonus } from "./conditions";
import { ConditionTracker } from "./conditionTracker";
import type { Belongings } from "./grimoire";
import { type Bonus, bonusesOf, gains, holding, keyOf, modified, total } from "./modifiers";
import { Pools, type Terms } from "./pools";
import type { Derived, Pool, Settings } from "./tables";
import { Timeline, type Values } from "./values";

/**
 * A change is played or left out. From an earlier event, only the condition that it opened is kept,
 * or only what it took from armour that is never refilled.
 */
export type Part = "play" | "skip" | "keep" | "armour";

/** Sees each change just before it acts. */
export type Observer = (change: Change, part: Part) => void;

export interface History {
  ordered: Change[];
  skipped: Map<string, Change>;
  unowed: Set<string>;
  values: Values;
  belongings: Belongings;
  passives: Bonus[];
  settings: Settings;
  solo: boolean;
}

type Move = Change<"adjust" | "count">;

export class Replay {
  pools: Pools;
  conditions = new ConditionTracker();
  timeline: Timeline;
  overspent: Change[] = [];
  present = false;
  archived = false;
  /** The latest word on a death. */
  verdict: Change<"death"> | undefined;
  private sizes: Record<Derived, number>;
  /** The conditions that have modifiers. */
  private modifying: string[] = [];
  /** Losses that are to come back. */
  private loans: [Move, Terms, taken: number][] = [];

  constructor(
    private history: History,
    private now: number,
  ) {
    this.pools = new Pools(now);
    this.timeline = new Timeline(history.values, history.skipped);
    this.sizes = derive(this.timeline.fields, history.settings);
  }

  /** See `checkpoint.ts`. */
  resume(added: Change[], now: number, partOf: (change: Change) => Part): void {
    this.now = this.pools.now = now;
    this.run(partOf, undefined, added);
  }

  run(partOf: (change: Change) => Part, observe?: Observer, changes = this.history.ordered): this {
    const { unowed, settings } = this.history;
    for (const change of changes) {
      this.repay(change.at);
      const edits = this.timeline.step(change);
      const part = edits || unowed.has(change.id) ? "skip" : partOf(change);
      if (edits) {
        const before = this.hp(change);
        this.sizes = derive(this.timeline.fields, settings);
        if (this.hp(change) && !before) this.conditions.wake(change);
      } else if (part !== "skip") {
        observe?.(change, part);
        if (part === "play") this.play(change);
        else this.keep(change, part);
        this.repay(change.at);
      }
      this.conditions.release();
    }
    this.repay(this.now);
    this.conditions.close(this.now);
    return this;
  }

  /** Those of the effects that hold at this point, passives aside. */
  bonuses(time: number): Bonus[] {
    if (!this.modifying.length) return [];
    const known = this.modifying.flatMap((id) => this.conditions.all.get(id) ?? []);
    return bonusesOf(holding(known, time));
  }

  /** With what the change says that passives added, or else with what they add today. */
  private size(pool: Pool, { kind, data, at }: Change): number {
    const recorded = kind === "adjust" && data.pool === pool ? data.bonus : undefined;
    const passive = recorded ?? Math.max(0, total(pool, this.history.passives));
    return modified(pool, this.sizes[pool], this.bonuses(at), passive);
  }

  private hp(change: Change): number {
    return this.pools.level("hp", this.size("hp", change));
  }

  private keep(change: Change, part: Part): void {
    if (change.kind === "roll") this.conditions.roll(change);
    else if (change.kind === "apply") this.apply(change);
    else if (change.kind === "adjust") {
      const { pool, bleed_out_ms } = change.data;
      this.absorb(change, pool, true);
      if (bleed_out_ms && part === "keep") this.conditions.bleedOut(change, bleed_out_ms);
    }
  }

  private play(change: Change): void {
    if (change.kind === "adjust" || change.kind === "count") this.move(change);
    else if (change.kind === "refill") {
      for (const gauge of change.data.gauges) this.pools.fill(keyOf(gauge));
      if (change.data.gauges.some(({ of }) => of === "hp")) this.conditions.wake(change);
    } else if (change.kind === "roll") this.conditions.roll(change);
    else if (change.kind === "apply") this.apply(change);
    else if (change.kind === "use" && change.data.forced) this.overspent.push(change);
    else if (change.kind === "pause") this.conditions.pause(change);
    else if (change.kind === "death") {
      if (!this.history.solo && !byReferee(change)) return;
      this.conditions.death(change);
      this.verdict = change;
    } else if (change.kind === "checkin") this.present = change.data.present;
    else if (change.kind === "archive") this.archived = change.data.archived;
    else if (change.kind === "event") this.pools = new Pools(this.now);
    else if (KINDS[change.kind].references?.includes("condition") && "condition" in change.data) {
      this.conditions.treat(change.data.condition, change);
    }
  }

  private apply(change: Change<"apply">): void {
    const { entry, condition = change.id } = change.data;
    const before = this.hp(change);
    this.conditions.apply(change);
    if (entry.modifiers?.some(isBonus))
      this.modifying = [...this.modifying, condition].slice(-LIMITS.most_effects);
    if (this.hp(change) && !before) {
      // Whoever a higher maximum has put on their feet stays there when it ends.
      this.pools.move({ key: "hp", size: this.size("hp", change), capped: true }, 0, change.at);
      this.conditions.wake(change);
    }
  }

  private counter(key: string, { counter, max, until }: Partial<Data["count"]>): Terms {
    const size = max ?? this.history.belongings.size(counter) ?? 0;
    return { key, size, capped: max !== undefined, until };
  }

  /** Takes a loss from the armour and the reserves that it names. Returns the rest. */
  private absorb({ data, at }: Move, key: string, lastingOnly = false): number {
    let rest = data.by;
    for (const absorber of data.absorb ?? []) {
      const of = absorber.counter ? `counter.${absorber.counter}` : key;
      let terms = this.counter(of, absorber);
      if (absorber.effect) {
        const effect = this.conditions.all.get(absorber.effect);
        const size = gains(effect && holds(effect, at) ? effect.entry : null).get(of) ?? 0;
        terms = { key: `${absorber.effect} ${of}`, size, capped: true };
      }
      const taken = Math.min(-rest, this.pools.left(terms));
      if (taken > 0 && (absorber.lasting || !lastingOnly))
        rest -= this.pools.move(terms, -taken, at);
    }
    return rest;
  }

  private move(change: Move): void {
    const { kind, data, at } = change;
    if (kind === "count" && data.of in this.sizes) return;
    const before = this.hp(change);
    const terms: Terms =
      kind === "count"
        ? this.counter(keyOf(data), data)
        : { key: data.pool, size: this.size(data.pool, change), capped: true, until: data.until };
    const by = this.absorb(change, terms.key);
    const moved = by || !data.absorb ? this.pools.move(terms, by, at) : 0;
    if (by < Math.min(moved, 0) && terms.key !== "hp" && !data.cause) this.overspent.push(change);
    if (moved < 0 && data.during) this.loans.push([change, terms, -moved]);
    if (kind === "count") return;
    const after = this.hp(change);
    if (before && !after) {
      if (data.bleed_out_ms) this.conditions.bleedOut(change, data.bleed_out_ms);
    } else if (after && (!before || (by > 0 && "bonus" in data))) this.conditions.wake(change);
    else if (data.pool === "saves" && data.by < 0 && data.condition)
      this.conditions.treat(data.condition, change);
  }

  /** Gives back what was lost for as long as an effect held, if that has ended. */
  private repay(time: number): void {
    if (!this.loans.length) return;
    this.loans = this.loans.filter(([change, terms, taken]) => {
      const effect = this.conditions.all.get(change.data.during ?? "");
      if (effect && holds(effect, time)) return true;
      this.pools.move(terms, taken, change.at);
      const at = Math.min(time, effect?.deadline ?? time);
      if (terms.key === "hp") this.conditions.wake({ ...change, at });
      return false;
    });
  }
}
