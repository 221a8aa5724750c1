// Sync: exchange changes until neither side has any left. `docs/sync.md` gives the guarantees.

import { learnOffset } from "../../store/clock";
import { TOLERANCE_MS } from "../../store/database";
import type { Join } from "../../store/join";
import { isPostponed } from "../../store/ledger";
import { askForErasures } from "../erasure";
import { ifCurrent, introduction, takeNextCode, withAccess } from "./access";
import { offerBundles } from "./bundles";
import { refreshDevices } from "./devices";
import { downloadFrom } from "./download";
import { MAX_CHANGES, nextBatch, queueEverything } from "./outbox";
import { isReplyTo, type Reply, storeChanges, storeReply } from "./reply";
import { call, failureCode, hasStatus, type Link, read, SyncError } from "./server";

/** How often one run may start from nothing, before it leaves a confused server alone. */
const MAX_RESTARTS = 3;

/** By join, what the server was last told of this phone. */
const told = new Map<string, string>();

class Run {
  private most = MAX_CHANGES;
  private restarts = 0;
  /** What the server has no room for. It stays in the outbox, for the next run. */
  private postponed = new Set<string>();
  private reason: string | undefined;
  /** The tag of the server's list of devices, if a referee's phone has an older one. */
  devicesTag: string | undefined;

  constructor(private link: Link) {}

  private restart(): void {
    if (++this.restarts > MAX_RESTARTS) throw new SyncError("unrecognised");
  }

  /** One request. Returns whether both sides are now level. */
  async exchange(seen: Join): Promise<boolean> {
    const { link } = this;
    const { clock } = link.store;
    const batch = await link.store.read((tx) => nextBatch(tx, seen, this.most, this.postponed));
    // A large outbox waits for the download, which strikes off all that the server still has.
    const sent = seen.download && !batch.whole ? [] : batch.changes;
    const said = await introduction(link);
    const telling = JSON.stringify([seen.token, said]);
    // A player's phone says it once, and again if it changes. A referee's asks for the devices by it.
    const phone = seen.character && told.get(seen.id) === telling ? undefined : said;
    const ask = async (cursor: string | null) => {
      const json = { cursor, changes: sent, phone };
      const response = await call(link, "sync", { json }, seen.token);
      return read<Reply>(response, (body) => isReplyTo(sent, body));
    };
    const start = clock();
    let reply: Reply;
    try {
      reply = await ask(seen.cursor);
    } catch (error) {
      await this.recover(error, seen, sent);
      return false;
    }
    const trip = clock() - start;
    told.set(seen.id, reply.reset ? "" : telling);
    this.devicesTag = reply.devices_tag === seen.devicesTag ? undefined : reply.devices_tag;
    if (reply.reset || !seen.cursor || (reply.more && reply.cursor === seen.cursor)) this.restart();
    for (const { index, code } of reply.rejected) {
      if (!isPostponed(code)) continue;
      this.postponed.add(sent[index]?.id ?? "");
      this.reason = code;
    }

    const long = seen.download && !seen.character && !sent.length && reply.more && !reply.reset;
    const last = long ? await downloadFrom(link, seen, reply, ask) : reply;
    if (!last) return false;
    const level = await ifCurrent(link, seen, async (tx, join) => {
      // Another tab got there first. This reply may be older, even from before a restore.
      if (join.cursor !== seen.cursor) return false;
      await storeReply(tx, { ...join, postponed: this.reason }, sent, last);
      if (trip >= 0 && trip <= TOLERANCE_MS) await learnOffset(tx, reply.now - start - trip / 2);
      return !last.more && !(await nextBatch(tx, join, 1, this.postponed)).changes.length;
    });
    return !!level;
  }

  private async recover(error: unknown, seen: Join, sent: Reply["changes"]): Promise<void> {
    if (hasStatus(error, 400) && error.code === "bad_cursor" && seen.cursor) {
      await ifCurrent(this.link, seen, async (tx, join) => {
        await tx.putJoin({ ...join, cursor: null, download: undefined });
        await queueEverything(tx, join);
      });
    } else if (hasStatus(error, 413) && sent.length > 1) {
      // A proxy may allow less than the server does.
      this.most = sent.length >> 1;
    } else if (hasStatus(error, 413) && sent.length) {
      const rejected = [{ index: 0, code: "too_large", message: error.message }];
      await ifCurrent(this.link, seen, (tx, join) =>
        storeChanges(tx, join, sent, { changes: [], rejected }),
      );
    } else throw error;
  }
}

async function exchangeAll(link: Link, id: string): Promise<void> {
  const run = new Run(link);
  // Bundles go first: one may hold the code to join with. A reset makes them due again.
  await offerBundles(link, id);
  do {
    while (!(await withAccess(link, id, (join) => run.exchange(join))));
  } while (await offerBundles(link, id));
  if (run.devicesTag) await refreshDevices(link, id, run.devicesTag);
}

/** Bring one join level with the server. On a `SyncError`, what was done so far is kept. */
export async function syncJoin(link: Link, id: string): Promise<void> {
  let shutOut: Join | undefined;
  try {
    await exchangeAll(link, id);
  } catch (error) {
    shutOut = await link.store.read((tx) => tx.join(id));
    if (shutOut?.refused !== failureCode(error) || shutOut.refused === "erased") throw error;
  }
  if (await takeNextCode(link, id)) return exchangeAll(link, id);
  if (!shutOut?.refused) return;
  await askForErasures(link, shutOut);
  throw new SyncError(shutOut.refused);
}

/** Sync every join, each whatever happens to the others. Returns the failures' codes, by join. */
export async function syncAll(link: Link): Promise<Map<string, string>> {
  const failures = new Map<string, string>();
  const joins = await link.store.read((tx) => tx.joins());
  await Promise.all(
    joins.map(({ id }) =>
      syncJoin(link, id).catch((error) => {
        failures.set(id, failureCode(error));
      }),
    ),
  );
  return failures;
}
