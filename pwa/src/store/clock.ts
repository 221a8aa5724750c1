// Corrections of the phone's clock. None shortens a countdown that this phone started.

import { LIMITS } from "../../generated/kinds";
import type { Draft } from "../rules/changes";
import { ofKind } from "../rules/changes";
import { nextRefill } from "../rules/characteristics";
import { isDue } from "../rules/conditions";
import { foldGame } from "../rules/game";
import { liveChanges } from "../rules/history";
import { holdsAt } from "../rules/pools";
import { TOLERANCE_MS } from "./database";
import { gameOf, LOCAL } from "./ledger";
import type { Transaction } from "./transaction";

const everyJoin = async (tx: Transaction) => [LOCAL, ...(await tx.joins()).map(({ id }) => id)];

/** Move the countdowns that were running at `before`, and that `moves` picks by their start. */
async function shiftCountdowns(
  tx: Transaction,
  before: number,
  by: number,
  moves: (start: number) => boolean,
): Promise<void> {
  const { device } = await tx.preferences();
  for (const join of await everyJoin(tx)) {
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

/** A spend whose refill was set by a clock wrong by days comes back at the next true refill hour. */
async function redateSpends(tx: Transaction, before: number, by: number): Promise<void> {
  if (Math.abs(by) < LIMITS.longest_day_ms) return;
  const { device } = await tx.preferences();
  for (const join of await everyJoin(tx)) {
    const { settings } = foldGame((await tx.ledger(gameOf({ join }))).changes);
    for (const summary of await tx.summaries(join)) {
      if ((summary.brief?.news ?? 0) < before - LIMITS.longest_day_ms) continue;
      const live = liveChanges((await tx.ledger(summary)).changes);
      const until = nextRefill(before + by, settings);
      const drafts = [...ofKind(live, "adjust"), ...ofKind(live, "count")]
        .filter((c) => c.device === device && holdsAt(c, before) && !holdsAt(c, before + by))
        .flatMap(({ id, kind, data }): Draft[] => {
          const again = { kind, data: { ...data, until, condition: undefined } } as Draft;
          // A save that ended a condition must stay where it is.
          return "condition" in data ? [again] : [{ kind: "undo", data: { change: id } }, again];
        });
      if (drafts.length) await tx.record(summary, ...drafts);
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
  await redateSpends(tx, before, by);
}

/** The phone's clock jumped by `jump` under the open app, whose offset was then `offset`. */
export async function absorbJump(tx: Transaction, jump: number, offset: number): Promise<void> {
  // Another tab, or a sync, has already dealt with it.
  if ((await tx.preferences()).offset !== offset) return;
  // A jump towards the server's time is the clock being put right: the app's time goes on as it was.
  if (Math.abs(offset - jump) < Math.abs(offset)) return tx.prefer({ offset: offset - jump });
  const before = tx.clock() - jump + offset;
  await shiftCountdowns(tx, before, jump, () => true);
  await redateSpends(tx, before, jump);
}
