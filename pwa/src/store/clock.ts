// Corrections of the phone's clock. None shortens a countdown that this phone started.
import type { Draft } from "../rules/changes";
import { isDue } from "../rules/conditions";
import { LOCAL } from "./ledger";
import type { Transaction } from "./transaction";

/** Smaller differences are network delay, not a wrong clock. */
export const TOLERANCE_MS = 2000;

/** Move the countdowns that were running at `before`, and that `moves` picks by their start. */
async function shiftCountdowns(
  tx: Transaction,
  before: number,
  by: number,
  moves: (start: number) => boolean,
): Promise<void> {
  const { device } = await tx.preferences();
  for (const join of [LOCAL, ...(await tx.joins()).map(({ id }) => id)]) {
    for (const summary of await tx.summaries(join)) {
      const running = summary.brief?.conditions.filter((c) => !isDue(c, before) && moves(c.start));
      if (!running?.length) continue;
      const { changes } = await tx.ledger(summary);
      const shifts = running
        .filter((c) => changes.some(({ id, device: by }) => id === c.id && by === device))
        .map((c): Draft => {
          return { kind: "shift", data: { condition: c.id, start: Math.max(0, c.start + by) } };
        });
      if (shifts.length) await tx.record(summary, ...shifts);
    }
  }
}

/** The server says that the time is `offset` ahead of the phone's clock. */
export async function learnOffset(tx: Transaction, offset: number): Promise<void> {
  const old = (await tx.preferences()).offset;
  const by = Math.round(offset) - old;
  if (Math.abs(by) < TOLERANCE_MS) return;
  const before = tx.clock() + old;
  await tx.prefer({ offset: old + by });
  // A countdown that starts in the future was stamped by the other side of the correction: before
  // a step forward it is already right, and after a step back it needs moving. Otherwise a step
  // back may be undoing an unseen jump, and is left to give the time back.
  const moves = (start: number) => (by > 0 ? start <= before : start > before + by);
  await shiftCountdowns(tx, before, by, moves);
}

/** The phone's clock jumped by `jump` under the open app, whose offset was then `offset`. */
export async function absorbJump(tx: Transaction, jump: number, offset: number): Promise<void> {
  // Another tab, or a sync, has already dealt with it.
  if ((await tx.preferences()).offset !== offset) return;
  // A jump towards the server's time is the clock being put right: the app's time goes on as it was.
  if (Math.abs(offset - jump) < Math.abs(offset)) return tx.prefer({ offset: offset - jump });
  await shiftCountdowns(tx, tx.clock() - jump + offset, jump, () => true);
}
