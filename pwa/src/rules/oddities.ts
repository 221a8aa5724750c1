// What a wrong clock, a stale phone or a cheat leaves. Mirrors `besace_rules/oddities.py`.

import { LIMITS } from "../../generated/kinds";
import { byReferee, type Change, type Fields } from "./changes";
import { type Condition, Course } from "./conditions";
import { item, type ReviewItem } from "./history";
import { bonusesOf, modified } from "./modifiers";
import type { Watcher } from "./replay";
import { readDice } from "./resistances";
import { DEFAULT_SETTINGS, type Settings } from "./tables";

export class Watch implements Watcher {
  items: ReviewItem[] = [];
  /** The conditions whose times are a referee's. */
  private ruled = new Set<string>();
  private shifted = new Map<string, number>();
  /** The conditions that have modifiers. */
  private modifying: string[] = [];
  private stoppedAt = 0;

  private course = new Course();

  constructor(private settings: Settings) {}

  private flag(kind: ReviewItem["kind"], { id }: Change, amount?: number): void {
    this.items.push({ ...item(kind, id), ...(amount !== undefined && { amount }) });
  }

  /** Also for a change that is only carried over from an earlier event. */
  note(change: Change, course: Course): void {
    this.course = course;
    const { kind, data, id } = change;
    if (byReferee(change))
      this.ruled.add(kind === "override" || kind === "duration" ? data.condition : id);
    if (kind === "apply" && data.entry.modifiers?.length) this.modifying.push(data.condition ?? id);
    else if (kind === "pause" && data.paused && !this.course.paused) this.stoppedAt = change.at;
  }

  inspect(change: Change, fields: Partial<Fields>): void {
    if (byReferee(change)) return;
    if (change.kind === "roll") this.roll(change, fields[change.data.danger]);
    else if (change.kind === "pause" && !change.data.paused && this.course.paused) {
      const stop = change.at - this.stoppedAt;
      if (stop > LIMITS.long_stop_ms) this.flag("long_stop", change, stop);
    } else if (change.kind === "shift") this.shift(change);
    else if (change.kind === "adjust" && change.data.pool === "saves" && change.data.by < 0)
      this.save(change);
  }

  private open(id = ""): Condition | undefined {
    const c = this.course.conditions.get(id);
    return c?.ended ? undefined : c;
  }

  private shift(change: Change<"shift">): void {
    const c = this.open(change.data.condition);
    if (!c) return;
    const by = change.data.start - c.start;
    const total = (this.shifted.get(c.id) ?? 0) + by;
    this.shifted.set(c.id, total);
    if (by && (this.ruled.has(c.id) || Math.abs(total) > LIMITS.large_shift_ms))
      this.flag("odd_shift", change, by);
  }

  private save(change: Change<"adjust">): void {
    const { until = Infinity, condition, danger } = change.data;
    const against = this.open(condition);
    if (until <= change.at && (against || danger)) this.flag("unspent_save", change);
    else if (against?.danger && (against.effect?.save === false || !this.settings.save_after_roll))
      this.flag("forbidden_save", change);
  }

  private roll(change: Change<"roll">, base: number | undefined): void {
    const { danger, score, dice, criticals, outcome } = change.data;
    if (readDice(score, dice, criticals)[1] !== outcome) this.flag("wrong_outcome", change);
    this.modifying = this.modifying.slice(-LIMITS.most_effects).filter((id) => this.open(id));
    const holding = this.modifying.flatMap((id) => this.open(id) ?? []);
    const active = bonusesOf(holding, change.at).filter(({ of }) => of === danger);
    // The score then follows a setting, which may have been another at the time.
    if (base === undefined && (active.length || score === DEFAULT_SETTINGS.starting_score)) return;
    const expected = modified(danger, base ?? this.settings.starting_score, active);
    if (score !== expected) this.flag("wrong_score", change, expected);
  }
}
