// Corrections of the phone's clock. None shortens a countdown that this phone started.

import { LIMITS } from "../../generated/kinds";
import type { Change, Draft } from "../rules/changes";
import { ofKind } from "../rules/changes";
import { nextRefill } from "../rules/characteristics";
import { isDue } from "../rules/conditions";
import type { Game } from "../rules/game";
import { liveChanges } from "../rules/history";
import { holdsAt } from "../rules/pools";
import { TOLERANCE_MS } from "./database";
import { foldLedger } from "./folding";
import { type Ledger, LOCAL } from "./ledger";
import { type Folded, NO_GAME } from "./summary";
import type { Transaction } from "./transaction";

/** The characters' ledgers that this phone has written to, each with its game. */
async function* ownLedgers(tx: Transaction): AsyncGenerator<[Ledger, Folded]> {
  const { device } = await tx.preferences();
  for (const join of [LOCAL, ...(await tx.joins()).map(({ id }) => id)]) {
    for await (const ledger of tx.eachLedger(join)) {
      if (ledger.character && ledger.changes.some((change) => change.device === device))
        yield [ledger, await tx.folded(await tx.gameOf(ledger))];
    }
  }
}

/**
 * The time went from `before` to `before + by`. Move the countdowns that were running, and that
 * `moves` picks by their start.
 */
async function correct(
  tx: Transaction,
  before: number,
  by: number,
  moves: (start: number) => boolean,
): Promise<void> {
  const { device } = await tx.preferences();
  for await (const [ledger, folded] of ownLedgers(tx)) {
    const own = liveChanges(ledger.changes).filter((change) => change.device === device);
    const { sheet } = foldLedger(ledger, folded, before);
    const shifts = (sheet?.conditions.concat(sheet.effects) ?? [])
      .filter((c) => !isDue(c, before) && moves(c.start) && own.some(({ id }) => id === c.id))
      .map((c): Draft => {
        return { kind: "shift", data: { condition: c.id, start: Math.max(0, c.start + by) } };
      });
    if (shifts.length) await tx.record(ledger, ...shifts);
    for (const draft of redated(own, before, by, folded.game ?? NO_GAME))
      await tx.record(ledger, draft);
  }
}

/** A spend whose refill was set by a clock wrong by days comes back at the next true refill hour. */
function redated(own: Change[], before: number, by: number, { settings }: Game): Draft[] {
  if (Math.abs(by) < LIMITS.longest_day_ms) return [];
  const until = nextRefill(before + by, settings);
  return [...ofKind(own, "adjust"), ...ofKind(own, "count")]
    .filter(
      ({ at, data }) => holdsAt(at, data.until, before) && !holdsAt(at, data.until, before + by),
    )
    .flatMap(({ id, kind, data, action = id }): Draft[] => {
      const again = { kind, data: { ...data, until, condition: undefined } } as Draft;
      // A save that ended a condition must stay where it is, and so must the cost of a spell.
      const alone = action === id && !("condition" in data);
      return alone ? [{ kind: "undo", data: { change: id } }, again] : data.absorb ? [] : [again];
    });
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
  await correct(tx, before, by, moves);
}

/** The phone's clock jumped by `jump` under the open app, whose offset was then `offset`. */
export async function absorbJump(tx: Transaction, jump: number, offset: number): Promise<void> {
  // Another tab, or a sync, has already dealt with it.
  if ((await tx.preferences()).offset !== offset) return;
  // A jump towards the server's time is the clock being put right: the app's time goes on as it was.
  if (Math.abs(offset - jump) < Math.abs(offset)) return tx.prefer({ offset: offset - jump });
  const before = tx.clock() - jump + offset;
  await correct(tx, before, jump, () => true);
}
