// A player's phone brings sealed bundles to the server, and withdraws those that it refuses.

import type { Join } from "../../store/join";
import type { Signed } from "../../store/ledger";
import {
  GAME,
  isPostponed,
  type Ledger,
  type Sealed,
  sameSeal,
  WITHDRAWN,
} from "../../store/ledger";
import { sorted, unsorted } from "../../store/sorting";
import type { Transaction } from "../../store/transaction";
import { isProvisional } from "../provisional";
import { call, hasStatus, type Link, read } from "./server";

/** The server only ever answers `too_many_attempts` to a wrong seal. */
const REFUSALS = [WITHDRAWN, "too_many_attempts", "malformed"];
const FIRST_WAIT_MS = 600_000;
const LONGEST_WAIT_MS = 86_400_000;

type Rejected = { id: string | null; code: string; message: string }[];

/** No answer is final: a restored server may forget a bundle, or learn its referee code later. */
const isDue = (
  { accepted, refused, unconfirmed }: Sealed,
  join: Join,
  now: number,
  kept: boolean,
) =>
  refused
    ? Math.abs(now - refused.at) >= refused.wait || (!kept && unconfirmed.length > 0)
    : !accepted || unconfirmed.length > 0 || join.refused === "unknown_code";

/**
 * The ledger after the server's answer: the rows that it rejected, or null for the whole seal.
 * What is `kept` outlasts a refused seal.
 */
function answered(
  ledger: Ledger,
  held: Sealed,
  rejected: Rejected | null,
  at: number,
  kept: boolean,
): Ledger {
  const { bundle, seal, unconfirmed, refused } = held;
  const unproven = kept ? [] : unconfirmed.map((id) => ({ id, code: WITHDRAWN, message: "" }));
  const reasons = new Map((rejected ?? unproven).map((each) => [each.id, each]));
  const wait = Math.min(refused ? 2 * refused.wait : FIRST_WAIT_MS, LONGEST_WAIT_MS);
  const sealed = ledger.sealed.map((other) =>
    other === held
      ? {
          ...{ bundle, seal, unconfirmed: unconfirmed.filter((id) => !reasons.has(id)) },
          ...(rejected ? { accepted: true } : { refused: { at, wait } }),
        }
      : other,
  );
  // Only what rested on this seal alone goes: never the player's work, nor what the server sent.
  const gone = new Set(unconfirmed);
  for (const each of sealed) for (const id of each.unconfirmed) gone.delete(id);
  const withdrawn = ledger.changes.flatMap((change) => {
    const reason = gone.has(change.id) && reasons.get(change.id);
    return reason ? { change, code: reason.code, message: reason.message } : [];
  });
  return {
    ...ledger,
    sealed,
    changes: ledger.changes.filter(({ id }) => !gone.has(id)),
    rejected: [...ledger.rejected.filter(({ change }) => !gone.has(change.id)), ...withdrawn],
  };
}

async function present(link: Link, { bundle, seal }: Signed): Promise<Rejected | null> {
  try {
    const response = await call(link, "handover", { json: { bundle, seal } });
    const reply = await read<{ rejected: Rejected }>(response, ({ rejected }) =>
      rejected.every(({ code }) => code),
    );
    // What the server is too full for stays unconfirmed, and so is offered again.
    return reply.rejected.filter(({ code }) => !isPostponed(code));
  } catch (error) {
    if (hasStatus(error, 400, 403, 429) && REFUSALS.includes(error.code)) return null;
    throw error;
  }
}

const ledgersOf = (tx: Transaction, { id, character }: Join) =>
  Promise.all([
    tx.ledger({ join: id, character: character ?? GAME }),
    tx.ledger({ join: id, character: GAME }),
  ]);

/** Offer a join's bundles. Returns whether the server has accepted one that was waiting. */
export async function offerBundles(link: Link, id: string): Promise<boolean> {
  const { store } = link;
  const join = await store.read((tx) => tx.join(id));
  if (!join?.character) return false;
  const ledgers = await store.read((tx) => ledgersOf(tx, join));
  const due = ledgers
    .flatMap(({ sealed }) => sealed)
    .filter((each, index, all) => all.findIndex((other) => sameSeal(other, each)) === index)
    .filter((each) => isDue(each, join, store.clock(), isProvisional(ledgers[0])));
  let news = false;
  for (const offered of due) {
    const rejected = await present(link, offered).catch((error) => {
      // A passing fault holds up nothing, except a join whose code may be in this very bundle.
      if (!join.token && !hasStatus(error, 404, 413)) throw error;
      return undefined;
    });
    if (rejected === undefined) continue;
    news ||= !!rejected && !offered.accepted;
    await store.write(async (tx) => {
      const ledgers = await ledgersOf(tx, join);
      // The referee code may have been replaced since the gift. With no sheet, nobody could play.
      const kept = isProvisional(ledgers[0]);
      for (const ledger of ledgers) {
        const held = ledger.sealed.find((each) => sameSeal(each, offered));
        if (!held) continue;
        await tx.putLedger(sorted(answered(unsorted(ledger), held, rejected, tx.clock(), kept)));
      }
    });
  }
  return news;
}
