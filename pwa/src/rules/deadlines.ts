// Game stops, with the countdowns queued by deadline. Mirrors `besace_rules/deadlines.py`.

import { MAX_TIME } from "./changes";
import { firstNot, Stops } from "./stops";

type Queue<T> = [time: number, countdown: T][];

/** How many have a time up to that one. */
const upTo = <T>(queue: Queue<T>, time: number) => firstNot(([each]) => each <= time, queue);

export class Deadlines<T extends Parameters<Stops["catchUp"]>[0]> extends Stops {
  /** A stop delays all that are running alike, so theirs leave out the `stopped` time. */
  private running: Queue<T> = [];
  /** Not begun, or over, at the latest stop. */
  private others: Queue<T> = [];
  /** With no time left, yet not due while this stop lasts. */
  private frozen: T[] = [];
  private stopped = 0;

  override end(at: number): void {
    this.stopped += Math.max(0, at - (this.since ?? at));
    super.end(at);
    for (const c of this.frozen.splice(0)) this.add(c);
  }

  add(c: T): void {
    if (c.remaining === 0 && this.since !== null) return void this.frozen.push(c);
    const latest = this.since ?? this.ends.at(-1) ?? 0;
    const deadline = c.remaining === null ? c.deadline : Math.max(latest, c.start) + c.remaining;
    if (deadline === null) return;
    const runs = c.start <= latest && latest < deadline;
    const queue = runs ? this.running : this.others;
    const time = runs ? deadline - this.stopped : deadline;
    queue.splice(upTo(queue, time), 0, [time, c]);
  }

  /** Removes all that are due, and some to add again: those that changed queue. */
  take(at: number): Set<T> {
    const take = (queue: Queue<T>, time: number, stopped = 0) =>
      queue.splice(0, upTo(queue, time < MAX_TIME ? time - stopped : Infinity)).map(([, c]) => c);
    const time = Math.min(at, this.since ?? at);
    return new Set([
      ...take(this.running, Math.max(time, this.ends.at(-1) ?? 0), this.stopped),
      ...take(this.others, time),
    ]);
  }
}
