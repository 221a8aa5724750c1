// One pass over a character's changes, in order. Mirrors `besace_rules/replay.py`.
import type { Fields } from "./changes";
import { byReferee, type Change, KINDS } from "./changes";
import { derive } from "./characteristics";
import { Course } from "./conditions";
import type { Belongings } from "./grimoire";
import { item, type ReviewItem } from "./history";
import { gains, keyOf } from "./modifiers";
import { Pools } from "./pools";
import type { Derived, Settings } from "./tables";
import { Timeline, type Values } from "./values";

/** A change is played, or left out, or only the condition that it opened is kept. */
export type Part = "play" | "skip" | "keep";

/** Sees each change just before it acts: `note` all that count, then `inspect` those played. */
export interface Watcher {
  note(change: Change, course: Course): void;
  inspect(change: Change, fields: Partial<Fields>): void;
}

export interface History {
  ordered: Change[];
  skipped: Map<string, Change>;
  values: Values;
  belongings: Belongings;
  settings: Settings;
  solo: boolean;
}

export class Replay {
  pools: Pools;
  course = new Course();
  overspent: ReviewItem[] = [];
  present = false;
  archived = false;
  /** The latest word on a death. */
  verdict: Change<"death"> | undefined;
  private short = new Set<string>();
  private sizes: Record<Derived, number>;

  constructor(
    private history: History,
    private now: number,
    part: (change: Change) => Part,
    watch?: Watcher,
  ) {
    const { ordered, values, skipped, settings } = history;
    const timeline = new Timeline(values, skipped);
    this.pools = new Pools(now);
    this.sizes = derive(timeline.fields, settings);
    for (const change of ordered) {
      const role = timeline.step(change) ? "edit" : part(change);
      if (role === "edit") {
        const before = this.hp();
        this.sizes = derive(timeline.fields, settings);
        if (this.hp() && !before) this.course.wake(change);
      } else if (role !== "skip") {
        watch?.note(change, this.course);
        if (role === "keep") this.open(change);
        else {
          watch?.inspect(change, timeline.fields);
          this.play(change);
        }
      }
      this.course.release();
    }
    this.course.close(now);
  }

  private hp(): number {
    return this.pools.level("hp", this.sizes.hp);
  }

  private open(change: Change): void {
    if (change.kind === "roll") this.course.roll(change);
    else if (change.kind === "apply") this.course.apply(change);
    else if (change.kind === "adjust" && change.data.bleed_out_ms)
      this.course.bleedOut(change, change.data.bleed_out_ms);
  }

  private play(change: Change): void {
    if (change.kind === "adjust") this.adjust(change);
    else if (change.kind === "count") this.count(change);
    else if (change.kind === "roll" || change.kind === "apply") this.open(change);
    else if (change.kind === "use") {
      // Only a cost in HP, which nothing else questions, is not already in review.
      const { forced, parts } = change.data;
      if (forced && !parts?.some((id) => this.short.has(id))) this.overspend(change);
    } else if (change.kind === "pause") this.course.pause(change);
    else if (change.kind === "death") {
      if (!this.history.solo && !byReferee(change)) return;
      this.course.death(change);
      this.verdict = change;
    } else if (change.kind === "checkin") this.present = change.data.present;
    else if (change.kind === "archive") this.archived = change.data.archived;
    else if (change.kind === "event") this.pools = new Pools(this.now);
    else if (KINDS[change.kind].references?.includes("condition") && "condition" in change.data) {
      this.course.treat(change.data.condition, change);
    }
  }

  private overspend({ id }: Change): void {
    this.short.add(id);
    this.overspent.push(item("overspent", id));
  }

  private adjust(change: Change<"adjust">): void {
    const { pool, by, condition } = change.data;
    const before = this.hp();
    if (!this.pools.move(pool, change, this.sizes[pool]) && pool !== "hp") this.overspend(change);
    if (before && !this.hp()) this.open(change);
    else if (this.hp() && !before) this.course.wake(change);
    else if (pool === "saves" && by < 0 && condition) this.course.treat(condition, change);
  }

  private count(change: Change<"count">): void {
    const { of, counter, reserve, max } = change.data;
    const key = keyOf(change.data);
    let enough = true;
    if (reserve) {
      const size = gains(this.course.conditions.get(reserve)?.entry).get(key) ?? 0;
      enough = this.pools.move(`${reserve} ${key}`, change, size);
    } else if (of === "counter") {
      const size = max ?? this.history.belongings.size(counter) ?? 0;
      enough = this.pools.move(key, change, size, max !== undefined);
    }
    if (!enough) this.overspend(change);
  }
}
