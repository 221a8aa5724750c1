// Scripted stories about long ledgers, which random histories are too short to make.
import assert from "node:assert/strict";
import { exportBackup, importBackup, readBackup } from "../../pwa/src/exchange/backup";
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

  async a_file_of_many_ledgers_comes_back_whole_in_any_spelling_or_not_at_all(world) {
    const [from, to] = [tab(world), new Store("other", () => world.now)];
    const name = 'Zoé "ledgers":[{,]} \\';
    await from.write(async (tx) => {
      for (let n = 0; n < 60; n++) {
        const place = { join: LOCAL, character: `character-${n}` };
        await tx.record(place, { ...CREATE, data: { ...CREATE.data, name } }, WOUND);
      }
    });
    const text = await (await from.read(exportBackup)).text();
    const { ledgers, ...rest } = JSON.parse(text);
    const spaced = JSON.stringify({ other: { ledgers: [1] }, ledgers, ...rest }, null, 2);
    const read = (file: string, encoding?: "utf16le") => readBackup(Buffer.from(file, encoding));
    for (const backup of [await read(spaced), await read(`\ufeff${text}`, "utf16le")]) {
      assert.deepEqual(
        backup.ledgers.map(({ read }) => read()),
        ledgers,
      );
    }
    assert.deepEqual((await read(JSON.stringify({ ...rest, ledgers: [] }, null, 2))).ledgers, []);
    assert.equal(await read(text.slice(0, text.length / 2)), "foreign");
    assert.equal(await read(text.replace('}],"preferences"', '},],"preferences"')), "damaged");
    assert.equal(await read(JSON.stringify(rest)), "damaged");

    const backup = await read(text);
    const held = (store: Store) => store.read((tx) => tx.ledgers(LOCAL));
    const failing = (tx) => importBackup(tx, backup).then(() => assert.fail("full"));
    await assert.rejects(to.write(failing), /full/);
    assert.deepEqual(await held(to), []);
    assert.equal(await to.write((tx) => importBackup(tx, backup)), 120);
    assert.deepEqual(await held(to), await held(from));
  },

  async a_long_list_is_folded_again_and_exported_on_a_full_disk(world) {
    const store = tab(world);
    await store.write(async (tx) => {
      for (let n = 0; n < 60; n++) await tx.record({ join: LOCAL, character: `hero-${n}` }, CREATE);
    });
    // A clock that is set back puts every stored sheet out of date.
    world.now -= 1000;
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
    try {
      const summaries = await store.read((tx) => tx.summaries(LOCAL));
      assert.equal(summaries.filter(({ sheet, from }) => sheet && from === world.now).length, 60);
      assert.equal(JSON.parse(await (await store.read(exportBackup)).text()).ledgers.length, 60);
    } finally {
      IDBObjectStore.prototype.put = put;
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
