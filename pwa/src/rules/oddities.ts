// What a wrong clock, a stale phone or a cheat leaves. Mirrors `besace_rules/oddities.py`.

import { LIMITS } from "../../generated/kinds";
import { actionOf, byReferee, type Change, type Data, type Entry } from "./changes";
import type { Condition } from "./conditions";
import { type Grimoire, powers } from "./grimoire";
import { item, type ReviewItem } from "./history";
import { modified } from "./modifiers";
import type { History, Observer, Replay } from "./replay";
import { readDice } from "./resistances";
import { DEFAULT_SETTINGS } from "./tables";

const own = <T>(record: Record<string, T>, key = "") =>
  Object.hasOwn(record, key) ? record[key] : undefined;

/** Observes a replay. */
export class Oddities {
  items: ReviewItem[] = [];
  /** The conditions whose times are a referee's. */
  private ruled = new Set<string>();
  private shifted = new Map<string, number>();
  /** By action. */
  private applied = new Map<string, Entry>();
  private stoppedAt = 0;

  constructor(
    private history: History,
    private replay: Replay,
    private grimoire: Grimoire,
  ) {}

  private flag(kind: ReviewItem["kind"], { id }: Change, amount?: number): void {
    this.items.push({ ...item(kind, id), ...(amount !== undefined && { amount }) });
  }

  observe: Observer = (change, part) => {
    const { kind, data, id } = change;
    if (kind === "pause" && data.paused && !this.replay.conditions.paused)
      this.stoppedAt = change.at;
    if (byReferee(change))
      this.ruled.add(kind === "override" || kind === "duration" ? data.condition : id);
    else if (part === "play") {
      this.inspect(change);
      if (this.oversteps(change)) this.flag("not_allowed", change);
    }
  };

  /** Whether it does what no screen of a player's would. */
  private oversteps(change: Change): unknown {
    const { kind, data, at } = change;
    const entry = this.applied.get(actionOf(change));
    if (kind === "apply") {
      this.applied.set(actionOf(change), data.entry);
      return this.isInvented(data.entry);
    }
    if (kind === "remedy") return data.always && !(entry?.cures?.length || entry?.revives);
    if (kind === "item")
      return data.by > 0 && !(data.gift ?? data.once) && !entry?.modifiers?.length;
    const ended = kind === "end" && this.open(data.condition);
    if (ended) {
      const imposed = ended.danger || ended.lethal || this.ruled.has(ended.id);
      return imposed && !(ended.entry?.lasts || ended.entry?.charges) && !entry?.dispels?.length;
    }
    const { absorb = [], gauges = [], counter } = data as Partial<Data["count"] & Data["refill"]>;
    return [{ counter }, ...absorb, ...gauges].some(
      (gauge) => (own(this.grimoire.restricted, gauge.counter) ?? Infinity) <= at,
    );
  }

  /** Whether it does more than any version of it, or cuts a referee's effect short. */
  private isInvented(entry: Entry): boolean {
    const claimed = powers(entry);
    const versions = this.history.belongings.entries
      .filter(({ id }) => id === entry.id)
      .map(powers)
      .concat(own(this.grimoire.versions, entry.id) ?? []);
    if (versions.some((v) => claimed.length <= v.length && claimed.every((p) => v.includes(p))))
      return false;
    return claimed.length > 1 || this.ruled.has(this.replay.conditions.running(entry.id)?.id ?? "");
  }

  private inspect(change: Change): void {
    if (change.kind === "roll") this.roll(change);
    else if (change.kind === "pause" && !change.data.paused && this.replay.conditions.paused) {
      const stop = change.at - this.stoppedAt;
      if (stop > LIMITS.long_stop_ms) this.flag("long_stop", change, stop);
    } else if (change.kind === "shift") this.shift(change);
    else if (change.kind === "adjust" && change.data.pool === "saves" && change.data.by < 0)
      this.save(change);
  }

  private open(id = ""): Condition | undefined {
    const c = this.replay.conditions.all.get(id);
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
    else if (
      against?.danger &&
      (against.effect?.save === false || !this.history.settings.save_after_roll)
    )
      this.flag("forbidden_save", change);
  }

  private roll(change: Change<"roll">): void {
    const { danger, score, dice, criticals, outcome, bonus } = change.data;
    if (readDice(score, dice, criticals)[1] !== outcome) this.flag("wrong_outcome", change);
    const base: number | undefined = this.replay.timeline.fields[danger];
    const active = this.replay.bonuses(change.at).filter(({ of }) => of === danger);
    // The score then follows a setting, which may have been another at the time.
    if (base === undefined && (active.length || score === DEFAULT_SETTINGS.starting_score)) return;
    const expected = modified(danger, base ?? this.history.settings.starting_score, active, bonus);
    if (score !== expected) this.flag("wrong_score", change, expected);
  }
}
