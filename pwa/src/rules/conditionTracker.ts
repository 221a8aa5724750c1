// Conditions and their countdowns, as changes run them. Mirrors `besace_rules/conditions.py`.
import { byReferee, type Change, type Length } from "./changes";
import type { Condition, Ending } from "./conditions";
import { clamp, effectOf, isBonus, isDue, isTimed, lengthMs } from "./conditions";
import { Deadlines } from "./deadlines";
import { tables } from "./tables";
import { unveiled } from "./veil";

/** The running state of one character's conditions, fed one change at a time. */
export class ConditionTracker {
  all = new Map<string, Condition>();
  dead = false;
  private stops = new Deadlines<Condition>();
  /** The open lethal conditions, with the stops that each has seen. */
  private seen = new Map<Condition, number>();
  /** All whose time may not be up. */
  private stoppable: Condition[] = [];
  private bleeding: Condition[] = [];
  /** By entry, its latest effect. */
  private applied = new Map<string, Condition>();
  /** Kept off the sheet until they are told. */
  private revelations = new Map<Condition, string | undefined>();

  get paused(): boolean {
    return this.stops.since !== null;
  }

  /** The condition, with the game stops since it was last touched. */
  private current(c: Condition): Condition {
    const seen = this.seen.get(c);
    if (seen === undefined) return c;
    this.stops.catchUp(c, seen);
    this.seen.set(c, this.stops.ends.length);
    return c;
  }

  /** To call after each edit of a condition that may be, or have been, lethal. */
  private track(c: Condition): void {
    if (c.lethal && !c.ended) {
      this.seen.set(c, this.stops.ends.length);
      this.stoppable.push(c);
      this.stops.add(c);
    } else this.seen.delete(c);
  }

  lethal(): Condition[] {
    return [...this.seen.keys()].map((c) => this.current(c));
  }

  open(): Condition[] {
    return [...this.all.values()].filter((c) => !c.ended);
  }

  /** The open effect of that entry, rolls aside. */
  running(entry: string): Condition | undefined {
    const effect = this.applied.get(entry);
    return effect?.ended ? undefined : effect;
  }

  /** A game stop ends with the last countdown that it stopped. */
  release(): void {
    // Nor does a wrong clock in one outlive its countdowns.
    if (!this.seen.size && this.stops.ends.length) this.stops = new Deadlines<Condition>();
    for (let c = this.stoppable.at(-1); c && this.paused; c = this.stoppable.at(-1)) {
      if (this.seen.has(c) && this.current(c).deadline === null && c.length?.unit !== "permanent")
        return;
      this.stoppable.pop();
    }
    this.stops.end(0);
  }

  private add(change: Change, values: Partial<Condition>): Condition {
    const condition: Condition = {
      id: change.id,
      danger: null,
      outcome: null,
      lethal: true,
      start: change.at,
      turn_seconds: 0,
      length: null,
      deadline: null,
      remaining: null,
      steps: [],
      effect: null,
      nature: null,
      late_cure: null,
      ended: null,
      entry: null,
      source: null,
      ...values,
    };
    this.all.set(change.id, condition);
    return condition;
  }

  private time(c: Condition, length: Length | null): void {
    const total = lengthMs(length, c.turn_seconds);
    const running = total !== null && !(this.paused && c.lethal);
    c.length = length;
    c.deadline = running ? clamp(c.start + total) : null;
    c.remaining = running ? null : total;
    this.track(c);
  }

  private strike(c: Condition, { data, at }: Change<"roll" | "override">): void {
    c.outcome = data.outcome;
    const holds = !!effectOf(c)?.holds;
    c.lethal = holds && data.lethal;
    c.start = at;
    c.late_cure = null;
    c.ended = holds ? null : "resisted";
    this.time(c, (holds && data.length) || null);
  }

  private cure(c: Condition, change: Change, how: Ending): void {
    if (c.lethal && isDue(c, change.at)) c.late_cure = change.id;
    else c.ended = how;
    this.track(c);
  }

  roll(change: Change<"roll">): void {
    const { danger, turn_seconds, effect = null } = change.data;
    this.strike(this.add(change, { danger, turn_seconds, effect }), change);
  }

  bleedOut(change: Change, amount: number): void {
    const c = this.add(change, {});
    this.bleeding.push(c);
    this.time(c, { unit: "ms", amount });
  }

  /** An entry's effect: beside the roll that it names, or else by itself. */
  apply(change: Change<"apply">): void {
    const { condition, turn_seconds, until, source = null } = change.data;
    const { revelation, ...entry } = unveiled(change.data.entry);
    if (condition) {
      const struck = this.all.get(condition);
      if (!struck?.danger || struck.entry) return;
      Object.assign(struck, { entry, source });
      this.revelations.set(struck, revelation);
    } else if (isTimed(entry) || entry.modifiers?.some(isBonus)) {
      const earlier = this.running(entry.id);
      if (earlier) earlier.ended = "expired";
      const effect = { id: entry.id, name: entry.name, save: false, secret: false };
      const c = this.add(change, { lethal: false, turn_seconds, effect, entry, source });
      this.applied.set(entry.id, c);
      const left = until !== undefined && {
        unit: "ms" as const,
        amount: Math.max(0, until - c.start),
      };
      this.time(c, left || (entry.length ?? { unit: "permanent", amount: 0 }));
    }
  }

  wake(change: Change): void {
    for (const c of this.bleeding.splice(0))
      if (!c.ended) this.cure(this.current(c), change, "cured");
  }

  pause({ data, at }: Change<"pause">): void {
    if (data.paused) this.stops.begin(at);
    else this.stops.end(at);
  }

  death({ data: { dead, condition }, at }: Change<"death">): void {
    this.dead = dead;
    const named = condition && [this.all.get(condition)];
    for (const c of dead ? this.lethal() : named || this.stops.take(at)) {
      if (!c || !this.seen.has(c)) continue;
      if (isDue(this.current(c), at) || dead || named) c.ended = dead ? "fatal" : "spared";
      this.track(c);
    }
  }

  /** Apply a change that names the condition `id`. */
  treat(id: string, change: Change): void {
    const c = this.all.get(id);
    if (!c) return;
    this.current(c);
    if (change.kind === "disclose") c.nature = change.data.text;
    else if (change.kind === "override" && c.danger) this.strike(c, change);
    else if (c.ended) return;
    else if (change.kind === "lift") c.ended = "lifted";
    else if (change.kind === "end") this.cure(c, change, "ended");
    else if (change.kind === "duration") {
      const known = c.length && c.length.unit !== "unknown";
      if (!known || byReferee(change)) this.time(c, change.data.length);
    } else if (change.kind === "shift") {
      if (c.deadline !== null) c.deadline = clamp(c.deadline - c.start + change.data.start);
      c.start = change.data.start;
    } else if (change.kind === "remedy") this.remedy(c, change);
    else if (change.kind === "adjust" && effectOf(c)?.savable) this.cure(c, change, "saved");
    this.track(c);
  }

  private remedy(c: Condition, change: Change<"remedy">): void {
    const { means, by, always } = change.data;
    const remedy = effectOf(c)?.remedies.find((r) => r.means === means && r.by.includes(by));
    const allowed = remedy && (!remedy.after || c.steps.includes(remedy.after));
    // An entry's own description comes before the table.
    if (!(allowed || (always && c.danger))) return;
    if (!tables.opening.includes(means)) this.cure(c, change, "cured");
    else if (!c.steps.includes(means)) c.steps.push(means);
  }

  /** After the last change: what has worn off, whom death has overtaken, what is revealed. */
  close(now: number): void {
    for (const c of this.all.values()) {
      if (this.current(c).lethal && this.dead) c.ended ??= "fatal";
      else if (!c.lethal && isDue(c, now)) c.ended ??= "expired";
      if (c.ended === "fatal" && !this.dead) c.ended = "spared";
      if (c.ended) this.seen.delete(c);
      if (c.steps.length || effectOf(c)?.insight) c.nature ??= this.revelations.get(c) || null;
    }
  }
}
