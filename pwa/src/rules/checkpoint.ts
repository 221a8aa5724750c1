// A fold that can go on from where it stopped, so that a tap costs the same whatever the history.
// Only the phone has it, and a test holds it to the whole fold.
import { unowed } from "./actions";
import { type Change, references } from "./changes";
import { Replay } from "./replay";
import { type prepare, type Sheet, sheetOf } from "./sheet";

/** These bear on nothing that is worked out before the replay. */
const PLAY = ["adjust", "count", "refill", "roll", "use", "apply"];

/** The ids of the other changes on which this one bears. */
function named(change: Change): string[] {
  const { cause, during } = change.data as { cause?: string; during?: string };
  return [references(change), change.action ?? [], cause ?? [], during ?? []].flat();
}

export class Checkpoint {
  private replay: Replay;
  private order: number;

  constructor(
    private prepared: NonNullable<ReturnType<typeof prepare>>,
    private changes: Change[],
    private now: number,
  ) {
    this.replay = new Replay(prepared.history, now).run(prepared.partOf);
    this.order = prepared.history.ordered.at(-1)?.order ?? 0;
  }

  /** It shares nothing that the replay would go on to edit. */
  sheet(): Sheet {
    const sheet = sheetOf(this.prepared, this.replay, this.now);
    const { conditions, effects, refills } = sheet;
    return { ...sheet, ...JSON.parse(JSON.stringify({ conditions, effects, refills })) };
  }

  /**
   * Plays what this phone has just added to the same changes, and returns it. Gives null, having
   * done nothing, unless that is plain play which names nothing older. Since the last sheet, no
   * deadline or refill hour may have passed.
   */
  advance(changes: Change[], now: number): Change[] | null {
    const { history, partOf } = this.prepared;
    const added = changes.slice(this.changes.length);
    const ids = new Set(added.map(({ id }) => id));
    const follows = (change: Change, index: number) =>
      PLAY.includes(change.kind) &&
      partOf(change) === "play" &&
      change.order > (added[index - 1]?.order ?? this.order) &&
      this.now <= change.at &&
      change.at <= now &&
      named(change).every((id) => ids.has(id));
    const same = this.changes.every((change, index) => change === changes[index]);
    if (!same || !added.every(follows) || this.replay.conditions.dead) return null;
    for (const id of unowed(added)) history.unowed.add(id);
    this.replay.resume(added, now, partOf);
    Object.assign(this, { changes, now, order: added.at(-1)?.order ?? this.order });
    return added;
  }

  /** It is never stored. */
  toJSON(): undefined {
    return undefined;
  }
}
