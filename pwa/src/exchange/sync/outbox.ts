// What a join still has to send.

import { undone } from "../../rules/actions";
import type { Change, Draft } from "../../rules/changes";
import { inOrder } from "../../rules/history";
import { fold } from "../../rules/sheet";
import { DEFAULT_SETTINGS } from "../../rules/tables";
import { type Join, maySend } from "../../store/join";
import {
  adopt,
  everyChange,
  GAME,
  type Ledger,
  LOCAL,
  type Place,
  samePlace,
} from "../../store/ledger";
import { sorted } from "../../store/sorting";
import type { Outbox } from "../../store/summary";
import type { Transaction } from "../../store/transaction";

export const MAX_CHANGES = 500;
/** The server's megabyte, less room for the cursor. */
const MAX_BYTES = 999_000;

export interface Batch {
  changes: Change[];
  /** Whether nothing else is waiting. */
  whole: boolean;
}

/** The first unsent changes that fit in a request. The game's come first: they hold revocations. */
export async function nextBatch(
  tx: Transaction,
  join: Join,
  most: number,
  except: Set<string>,
): Promise<Batch> {
  const outboxes = (await tx.waiting())
    .filter((summary) => summary.join === join.id && summary.unsent)
    .sort((a, b) => +(b.character === GAME) - +(a.character === GAME));
  const encoder = new TextEncoder();
  const changes: Change[] = [];
  let bytes = 0;
  for (const place of outboxes) {
    const ledger = await tx.ledger(place);
    const unsent = new Set(ledger.unsent);
    for (const change of everyChange(ledger)) {
      if (!unsent.has(change.id) || except.has(change.id) || !maySend(join, change)) continue;
      bytes += encoder.encode(JSON.stringify(change)).length + 1;
      if (changes.length >= most || (changes.length && bytes > MAX_BYTES)) {
        return { changes, whole: false };
      }
      changes.push(change);
    }
  }
  return { changes, whole: true };
}

/** What counts only on the strength of a seal is never sent in this phone's name. */
function sendable(join: Join, ledger: Ledger): string[] {
  const unconfirmed = new Set(ledger.sealed.flatMap((bundle) => bundle.unconfirmed));
  return everyChange(ledger)
    .filter((c) => maySend(join, c) && !unconfirmed.has(c.id))
    .map(({ id }) => id);
}

/** The server may have forgotten anything: queue again all that this join may write. */
export async function queueEverything(tx: Transaction, join: Join): Promise<void> {
  for await (const ledger of tx.eachLedger(join.id)) {
    const unsent = sendable(join, ledger);
    // A bundle with unconfirmed changes is offered again in any case.
    const sealed = ledger.sealed.map((s) => (s.unconfirmed.length ? s : { ...s, accepted: false }));
    if (unsent.length || ledger.unsent.length || sealed.length) {
      await tx.putLedger({ ...ledger, unsent, sealed });
    }
  }
}

/** In a game only a referee spares a life, so the practice deaths that a player spared are undone. */
async function undoSpared(tx: Transaction, place: Place): Promise<void> {
  for (;;) {
    const { changes } = await tx.ledger(place);
    const gone = undone(inOrder(changes));
    const spared = new Set(
      fold(changes, DEFAULT_SETTINGS, -1, true)
        ?.past.filter(({ ended }) => ended === "spared")
        .map(({ id }) => id),
    );
    const undos = changes.filter((c) => spared.has(c.id) && c.role === "player" && !gone.has(c.id));
    if (!undos.length) return;
    // Without one wound, the next may be the one that starts a bleed-out.
    await tx.record(
      place,
      ...undos.map(({ id }): Draft => ({ kind: "undo", data: { change: id } })),
    );
  }
}

/** Move what the phone holds of a player's character outside any game into the join, and queue it. */
export async function bringLocal(tx: Transaction, join: Join): Promise<void> {
  if (!join.character) return;
  const from: Place = { join: LOCAL, character: join.character };
  const to: Place = { ...from, join: join.id };
  await undoSpared(tx, from);
  const changes = everyChange(await tx.ledger(from));
  if (!changes.length) return;
  const ledger = await tx.ledger(to);
  const added = adopt(ledger, changes).filter((change) => maySend(join, change));
  await tx.putLedger(
    sorted({ ...ledger, unsent: [...ledger.unsent, ...added.map(({ id }) => id)] }),
  );
  await tx.dropLedger(from);
  if (samePlace(from, (await tx.preferences()).playing)) await tx.prefer({ playing: to });
}

/** Put a rejected change back in the fold and in the outbox, or else forget it. */
export async function settleRejection(
  tx: Transaction,
  place: Place,
  id: string,
  retry: boolean,
): Promise<void> {
  const ledger = await tx.ledger(place);
  const change = ledger.rejected.find((rejection) => rejection.change.id === id)?.change;
  if (!change) return;
  ledger.rejected = ledger.rejected.filter((rejection) => rejection.change !== change);
  if (retry && adopt(ledger, [change]).length) ledger.unsent.push(id);
  await tx.putLedger(sorted(ledger));
}

/** How many changes and sealed bundles of a join the server does not have. */
export const waitingIn = (outboxes: Outbox[], join: string): number =>
  outboxes.reduce((sum, outbox) => sum + (outbox.join === join ? outbox.waiting : 0), 0);

/** Its token goes back to the server at the next sync. */
export async function handBack(tx: Transaction, join: Join | undefined): Promise<void> {
  const { left = [] } = await tx.preferences();
  if (join?.token) await tx.prefer({ left: [...left, join.token] });
}

/** Remove a join and its ledgers, unless more is waiting than its owner `agreed` to lose. */
export async function leave(tx: Transaction, join: string, agreed: number): Promise<void> {
  if (waitingIn(await tx.waiting(), join) > agreed) return;
  await handBack(tx, await tx.join(join));
  await tx.dropJoin(join);
}
