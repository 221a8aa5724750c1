// Scripted stories in which a phone and a server, or a phone and its store, differ in version.
import assert from "node:assert/strict";
import { importBackup, readBackup } from "../../pwa/src/exchange/backup";
import { fold } from "../../pwa/src/rules/sheet";
import { DEFAULT_SETTINGS } from "../../pwa/src/rules/tables";
import { everyChange } from "../../pwa/src/store/ledger";
import { exported } from "./moves/erasure";
import { type Fetch, toMessage } from "./network";
import { open, WOUND } from "./stories";
import type { World } from "./world";

/** A later server, whose reply also holds these. */
export const bringing =
  (world: World, extra: unknown[]): Fetch =>
  async (url, init) => {
    const reply = await world.serve(await toMessage(url, init)).json();
    return Response.json({ ...reply, changes: reply.changes?.concat(extra) });
  };

export const VERSION_STORIES: Record<string, (world: World) => Promise<void>> = {
  async nothing_that_sync_brings_stops_sync_the_fold_or_the_export(world) {
    const { referee } = await open(world);
    const [wound] = await referee.record(WOUND);
    const like = (id, kind, data) => ({ ...wound, id, kind, data });
    const newer = [
      like("r-kind-00", "polymorph", {}),
      like("r-range-0", "set", { field: "physique", value: 12 }),
      like("r-key-000", "adjust", { pool: "hp", by: -1, weapon: "axe" }),
    ];
    const broken = [like("r-broken0", "roll", { dice: null }), null, { id: 3 }];
    await referee.sync(bringing(world, [...newer, ...broken]));
    const { changes, unsent } = await referee.ledger();
    assert.deepEqual([unsent, fold(changes, DEFAULT_SETTINGS, 0).pools.hp.current], [[], 2]);

    const backup = await readBackup(await exported(referee.phone));
    const { store } = world.referees[1];
    await store.write((tx) => importBackup(tx, backup));
    const imported = await store.read((tx) => tx.ledger(referee.place));
    assert.deepEqual([imported.changes, imported.newer], [changes, newer]);
    assert.deepEqual(
      imported.unsent,
      everyChange(imported).map(({ id }) => id),
    );
  },
};
