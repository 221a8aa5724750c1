// Game stops, with which a countdown catches up when needed. Mirrors `besace_rules/stops.py`.
import { MAX_TIME } from "./changes";

interface Countdown {
  start: number;
  deadline: number | null;
  remaining: number | null;
}

/** The first index, from `low`, of an item that is not `early`. The early ones come first. */
export function firstNot<T>(early: (item: T) => boolean, sorted: T[], low = 0): number {
  let [from, to] = [low, sorted.length];
  while (from < to) {
    const middle = (from + to) >> 1;
    if (early(sorted[middle] as T)) from = middle + 1;
    else to = middle;
  }
  return from;
}

export class Stops {
  /** The start of the stop under way. */
  since: number | null = null;
  ends: number[] = [];
  /** Of each finished stop, less all the stopped time before it. */
  private starts: number[] = [];

  /** The stopped time before that stop. */
  private total(index: number): number {
    return (this.ends[index - 1] ?? 0) - (this.starts[index - 1] ?? 0);
  }

  /** A slow clock neither adds time nor takes any away. */
  begin(at: number): void {
    this.since ??= Math.max(at, this.ends.at(-1) ?? 0);
  }

  end(at: number): void {
    if (this.since === null) return;
    this.starts.push(this.since - this.total(this.ends.length));
    this.ends.push(Math.max(at, this.since));
    this.since = null;
  }

  /** Bring a countdown's times up to date, from what they were once `seen` stops had finished. */
  catchUp(c: Countdown, seen: number): void {
    const { starts, ends, since } = this;
    const resumed = c.remaining !== null && seen < ends.length;
    let deadline = resumed ? Math.max(ends[seen] ?? 0, c.start) + (c.remaining ?? 0) : c.deadline;
    if (deadline === null) return;
    let first = firstNot((end) => end <= c.start, ends, seen + +resumed);
    if ((starts[first] ?? Infinity) + this.total(first) < c.start)
      deadline += (ends[first++] ?? 0) - c.start;
    const unstopped = deadline - this.total(first);
    const last = firstNot((start) => start < unstopped, starts, first);
    deadline = Math.min(unstopped + this.total(last), MAX_TIME);
    const stopped = since !== null && deadline > since;
    c.deadline = stopped ? null : deadline;
    c.remaining = stopped ? Math.max(0, deadline - Math.max(since, c.start)) : null;
  }
}
