// Scripted stories about long ledgers, which random histories are too short to make.
import assert from "node:assert/strict";
import { emptyLedger, type Ledger, LOCAL } from "../../pwa/src/store/ledger";
import { append } from "../../pwa/src/store/recording";
import { Store } from "../../pwa/src/store/store";
import type { Transaction } from "../../pwa/src/store/transaction";
import { CREATE } from "./moves/play";
import { WOUND } from "./stories";
import type { World } from "./world";

const AUTHOR = { role: "player", device: "storage0", at: 0 } as const;
// One id starts with the other, so that a careless range of keys would mix them.
const PLACES = ["hero", "hero0"].map((character) => ({ join: LOCAL, character }));

const tab = (world: World) => new Store("storage", () => world.now);

function grow(ledger: Ledger, count: number): void {
  for (let n = 0; n < count; n++) append(ledger, AUTHOR, ledger.changes.length ? WOUND : CREATE);
}

/** Makes one random edit, and gives the ledger that the store should then hold. */
async function edit({ chance }: World, tx: Transaction, place): Promise<Ledger | undefined> {
  const ledger = chance.oneIn(8) ? emptyLedger(place) : await tx.ledger(place);
  if (chance.oneIn(8)) {
    await tx.dropLedger(place);
    if (chance.oneIn(2)) return undefined;
  }
  if (chance.oneIn(3)) ledger.changes.splice(chance.below(300), chance.pick([1, 100, 150]));
  grow(ledger, chance.pick([0, 1, 100, 137]));
  await tx.putLedger(ledger);
  return ledger;
}

export const STORAGE_STORIES: Record<string, (world: World) => Promise<void>> = {
  async long_ledgers_come_back_whole_after_any_edits_from_two_tabs(world) {
    const tabs = [tab(world), tab(world)];
    const expected = new Map();
    for (let turn = 0; turn < 300; turn++) {
      const place = world.chance.pick(PLACES);
      const fails = world.chance.oneIn(6);
      const written = world.chance.pick(tabs).write(async (tx) => {
        if (world.chance.oneIn(3)) await edit(world, tx, place);
        const ledger = await edit(world, tx, place);
        if (fails) throw new Error("full");
        return ledger;
      });
      if (fails) await assert.rejects(written, /full/);
      else expected.set(place, (await written)?.changes);

      const stored = await tab(world).read((tx) => tx.ledgers(LOCAL));
      assert.deepEqual(
        stored.map(({ changes }) => changes),
        PLACES.map((each) => expected.get(each)).filter(Boolean),
      );
      const read = await world.chance.pick(tabs).read((tx) => tx.ledger(place));
      assert.deepEqual(read.changes, expected.get(place) ?? []);
    }
  },

  async a_change_to_a_long_ledger_writes_none_of_its_pages(world) {
    const [store, ledger] = [tab(world), emptyLedger(PLACES[0])];
    grow(ledger, 1010);
    await store.write((tx) => tx.putLedger(ledger));
    const { put } = IDBObjectStore.prototype;
    const written: string[] = [];
    IDBObjectStore.prototype.put = function (value, key) {
      if (this.name === "ledgers") written.push(key);
      return put.call(this, value, key);
    };
    try {
      for (const each of [store, tab(world)]) await each.write((tx) => tx.record(ledger, WOUND));
    } finally {
      IDBObjectStore.prototype.put = put;
    }
    assert.deepEqual(written, Array(2).fill([LOCAL, "hero"]));
  },
};
