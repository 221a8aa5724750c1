// The server's reply to a sync: recognising it, and what it does to the phone's ledgers.

import type { Change } from "../../rules/changes";
import { KINDS } from "../../rules/changes";
import { same } from "../../rules/history";
import { hasEnvelope } from "../../rules/reading";
import type { Join } from "../../store/join";
import { maySend } from "../../store/join";
import {
  everyChange,
  GAME,
  gameOf,
  isErased,
  isPostponed,
  type Ledger,
  type Rejection,
  WITHDRAWN,
} from "../../store/ledger";
import { sorted } from "../../store/sorting";
import type { Transaction } from "../../store/transaction";
import { refereeCodes } from "../codes";
import { closeErased } from "../erasure";
import { bringLocal, queueEverything } from "./outbox";
import { areTexts } from "./server";

export interface Reply {
  cursor: string;
  changes: Change[];
  rejected: { index: number; code: string; message: string }[];
  more: boolean;
  reset: boolean;
  now: number;
  remaining: number;
  code_replaced?: boolean;
  devices_tag?: string;
}

export const isReplyTo = (sent: Change[], reply: Reply): boolean =>
  areTexts(reply.cursor) &&
  typeof reply.more === "boolean" &&
  typeof reply.reset === "boolean" &&
  Number.isFinite(reply.now) &&
  Array.isArray(reply.changes) &&
  reply.rejected.every(({ index, code }) => Number.isInteger(index) && sent[index] && code);

/** What one exchange tells about one ledger. */
interface News {
  accepted: Change[];
  rejected: Rejection[];
  received: Change[];
}

/** The limits that no longer apply to a character once it is approved. */
const UNTIL_APPROVAL = ["approval_needed", "game_full"];

function merge(ledger: Ledger, { accepted, rejected, received }: News): Ledger {
  const held = new Map(everyChange(ledger).map((change) => [change.id, change]));
  const refused = new Map(ledger.rejected.map((rejection) => [rejection.change.id, rejection]));
  const unsent = new Set(ledger.unsent);
  for (const { id } of accepted) unsent.delete(id);
  for (const rejection of rejected) {
    const { id } = rejection.change;
    if (!same(held.get(id), rejection.change)) continue;
    held.delete(id);
    unsent.delete(id);
    refused.set(id, rejection);
  }
  // The server's copy is the one that every phone folds.
  for (const change of received) {
    held.set(change.id, change);
    unsent.delete(change.id);
    // A forgery of this change stays in sight.
    const earlier = refused.get(change.id);
    if (earlier?.code !== WITHDRAWN || same(earlier.change, change)) refused.delete(change.id);
  }
  if (received.some(({ kind }) => kind === "approve")) {
    for (const [id, { change, code }] of refused) {
      if (!UNTIL_APPROVAL.includes(code)) continue;
      refused.delete(id);
      held.set(id, change);
      unsent.add(id);
    }
  }
  const confirmed = new Set(received.map(({ id }) => id));
  return sorted({
    ...ledger,
    changes: [...held.values()],
    newer: undefined,
    unsent: [...unsent],
    rejected: [...refused.values()],
    sealed: ledger.sealed.map((bundle) => ({
      ...bundle,
      unconfirmed: bundle.unconfirmed.filter((id) => !confirmed.has(id)),
    })),
  });
}

function newsByCharacter(sent: Change[], reply: Pick<Reply, "changes" | "rejected">) {
  const news = new Map<string, News>();
  const about = ({ character }: Change) => {
    const entry = news.get(character ?? GAME) ?? { accepted: [], rejected: [], received: [] };
    news.set(character ?? GAME, entry);
    return entry;
  };
  const refusals = new Map(reply.rejected.map((refusal) => [refusal.index, refusal]));
  sent.forEach((change, index) => {
    const refusal = refusals.get(index);
    if (!refusal) about(change).accepted.push(change);
    else if (!isPostponed(refusal.code))
      about(change).rejected.push({ change, code: refusal.code, message: refusal.message });
  });
  for (const change of reply.changes.filter(hasEnvelope)) about(change).received.push(change);
  return news;
}

/** Store which of the `sent` changes were refused or accepted, and those that came back. */
export async function storeChanges(
  tx: Transaction,
  join: Join,
  sent: Change[],
  reply: Pick<Reply, "changes" | "rejected">,
): Promise<void> {
  const all = [...newsByCharacter(sent, reply)].map(([character, news]) => {
    return { join: join.id, character, news };
  });
  // The game's first, since the others are folded under it.
  all.sort((a, b) => +!b.character - +!a.character);
  for await (const { news, ...place } of tx.inTurn(all))
    await tx.putLedger(merge(await tx.ledger(place), news));
}

/** A referee's code follows the replacements that the server knows, to join again with. */
async function currentCode(tx: Transaction, join: Join): Promise<string> {
  if (join.role !== "referee") return join.code;
  const { changes, unsent } = await tx.ledger(gameOf({ join: join.id }));
  const waiting = new Set(unsent);
  const { all, live } = refereeCodes(changes.filter(({ id }) => !waiting.has(id)));
  return (all.includes(join.code) && !live.includes(join.code) && live[0]) || join.code;
}

/** What a player's phone holds and cannot send, less what the server has sent since it began again. */
async function stillMissing(tx: Transaction, join: Join, reply: Reply): Promise<string[]> {
  const others = ({ changes, sealed }: Ledger) =>
    changes
      .filter((c) => !maySend(join, c) && !KINDS[c.kind].private)
      .filter(({ id }) => !sealed.some(({ unconfirmed }) => unconfirmed.includes(id)))
      .map(({ id }) => id);
  const afresh = join.character && (reply.reset || !join.cursor);
  const expected = afresh ? (await tx.ledgers(join.id)).flatMap(others) : (join.missing ?? []);
  const received = new Set(reply.changes.map((change) => change?.id));
  return expected.filter((id) => !received.has(id));
}

/** The cursor, the acknowledgements and the new changes only ever move together. */
export async function storeReply(
  tx: Transaction,
  join: Join,
  sent: Change[],
  reply: Reply,
): Promise<void> {
  const missing = await stillMissing(tx, join, reply);
  if (reply.reset) await queueEverything(tx, join);
  await storeChanges(tx, join, sent, reply);
  // Another tab may have played on the character just as it was moving into the game.
  await bringLocal(tx, join);
  const { id, character } = join;
  if (character && isErased(await tx.ledger({ join: id, character }))) return closeErased(tx, join);
  const received = ((!reply.reset && join.download?.received) || 0) + reply.changes.length;
  await tx.putJoin({
    ...join,
    code: await currentCode(tx, join),
    codeReplaced: reply.code_replaced ?? (reply.reset ? undefined : join.codeReplaced),
    cursor: reply.cursor,
    lastSync: reply.more ? join.lastSync : reply.now,
    download: reply.more ? { received, remaining: reply.remaining } : undefined,
    missing: missing.length ? missing : undefined,
    refused: undefined,
  });
}
