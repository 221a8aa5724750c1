// A stored sheet is only a cache: whatever happens, it equals a fresh fold.
import assert from "node:assert/strict";
import { adjustment } from "../../pwa/src/app/amounts";
import { loadCharacter } from "../../pwa/src/app/character";
import { foldGame } from "../../pwa/src/rules/game";
import { rollData } from "../../pwa/src/rules/resistances";
import { fold } from "../../pwa/src/rules/sheet";
import { DEFAULT_SETTINGS } from "../../pwa/src/rules/tables";
import { PAGES, resultOf } from "../../pwa/src/store/database";
import { GAME, gameOf, LOCAL } from "../../pwa/src/store/ledger";
import { Store } from "../../pwa/src/store/store";
import { listed } from "../../pwa/src/store/summary";
import { open, WOUND } from "./stories";
import type { Phone, World } from "./world";

const plain = (value: unknown) => JSON.parse(JSON.stringify(value));

/** On screens and in lists. */
export const checkStoredSheets = (phone: Phone): Promise<void> =>
  phone.store.read(async (tx) => {
    for (const join of [LOCAL, ...(await tx.joins()).map(({ id }) => id)]) {
      const [summaries, ledgers, now] = [
        await tx.summaries(join),
        await tx.ledgers(join),
        await tx.now(),
      ];
      const game = foldGame(ledgers.find(({ character }) => character === GAME)?.changes ?? []);
      for (const { character, changes } of ledgers.filter((each) => each.character !== GAME)) {
        const fresh = fold(changes, game.settings, now, join === LOCAL, game.grimoire);
        const loaded = await loadCharacter(tx, { join, character });
        const { sheet } = summaries.find((each) => each.character === character);
        assert.deepEqual(plain([loaded.sheet, loaded.game]), plain([fresh, game]));
        assert.deepEqual(plain(sheet), plain(fresh && listed(fresh)));
      }
    }
  });

/** What a new start would draw with no fold: undefined if the stored sheet will not do. */
const firstFrame = async ({ phone, place }) =>
  (await new Store(phone.name, phone.store.clock).peek((tx) => loadCharacter(tx, place)))?.sheet;

/** The sheet that a read gives, which must also be what the next start finds. */
async function shown(who) {
  await checkStoredSheets(who.phone);
  const { sheet } = await who.phone.store.read((tx) => loadCharacter(tx, who.place));
  assert.deepEqual(plain(await firstFrame(who)), plain(sheet));
  return sheet;
}

/** As if another version of the app had folded everything, and got the HP wrong. */
async function age({ name, store }: Phone) {
  store.forget();
  const tx = (await resultOf(indexedDB.open(name))).transaction(
    ["ledgers", "summaries"],
    "readwrite",
  );
  const spoil = (text) => text.replace('"stamp":"', "$&old").replace('"hp":{"current":', "$&9");
  const [ledgers, summaries] = [tx.objectStore("ledgers"), tx.objectStore("summaries")];
  for (const key of await resultOf(ledgers.getAllKeys()))
    ledgers.put(spoil(await resultOf(ledgers.get(key))), key);
  for (const row of await resultOf(summaries.getAll()))
    summaries.put({ ...row, stamp: `old${row.stamp}`, summary: spoil(row.summary) });
}

const entry = (id: string, name: string) => ({
  kind: "put",
  data: { field: `entry.${id}`, value: { name } },
});

export const SHEET_STORIES: Record<string, (world: World) => Promise<void>> = {
  async a_stored_sheet_follows_a_sync_and_an_undo(world) {
    const { player, referee } = await open(world);
    const [wound] = await player.record(WOUND);
    await referee.record(WOUND);
    for (const each of [referee, player, referee]) await each.sync();
    for (const each of [player, referee])
      assert.equal((await firstFrame(each)).pools.hp.current, 1);
    await player.record({ kind: "undo", data: { change: wound.id } });
    assert.equal((await shown(player)).pools.hp.current, 2);
  },

  async a_tap_reads_nothing_again_unless_another_tab_has_written(world) {
    const { player } = await open(world);
    await player.record(WOUND);
    const { getAll } = IDBObjectStore.prototype;
    const readsOfATap = async () => {
      let reads = 0;
      IDBObjectStore.prototype.getAll = function (...keys) {
        reads++;
        return getAll.apply(this, keys);
      };
      await player.record({ kind: "adjust", data: { pool: "mp", by: -1 } });
      IDBObjectStore.prototype.getAll = getAll;
      return reads;
    };
    assert.equal(await readsOfATap(), 0);
    const otherTab = new Store(player.phone.name, player.phone.store.clock);
    await otherTab.write((tx) => tx.record(player.place, WOUND));
    assert.notEqual(await readsOfATap(), 0);
    const { hp, mp } = (await shown(player)).pools;
    assert.deepEqual([hp.max - hp.current, mp.max - mp.current], [2, 2]);
    const [outbox] = await player.phone.store.read((tx) => tx.waiting());
    assert.equal(outbox.unsent, 4);
  },

  async ended_rolls_come_back_from_their_pages_and_neither_a_tap_nor_its_undo_writes_them(world) {
    const { player } = await open(world);
    const data = rollData({ danger: "poison", score: 3 }, [1, 1], 1, DEFAULT_SETTINGS);
    const rolls = [];
    for (let n = 0; n < 2 * PAGES.past; n++)
      rolls.push(...(await player.record({ kind: "roll", data })));
    assert.equal((await shown(player)).past.length, 2 * PAGES.past);
    const { put } = IDBObjectStore.prototype;
    const written = [];
    IDBObjectStore.prototype.put = function (value, key) {
      written.push(`${key}`);
      return put.call(this, value, key);
    };
    const [wound] = await player.record(WOUND);
    await player.record({ kind: "undo", data: { change: wound.id } });
    IDBObjectStore.prototype.put = put;
    assert(written.length && !written.some((key) => key.includes(",past,")), `${written}`);
    await player.record({ kind: "undo", data: { change: rolls[3].id } });
    assert.equal((await shown(player)).past.length, 2 * PAGES.past - 1);
  },

  async a_stored_sheet_follows_a_refill_hour_a_deadline_and_a_clock_set_back(world) {
    const { player } = await open(world);
    const spend = adjustment({ game: foldGame([]), now: world.now }, "techniques", -1);
    const poison = rollData({ danger: "poison", score: 3 }, [6, 6], 6, DEFAULT_SETTINGS);
    await player.record(spend, { kind: "roll", data: poison });
    const { conditions, pools } = await shown(player);
    const { max } = pools.techniques;
    for (const [time, stored, status, left] of [
      [conditions[0].deadline - 1, true, "dying", max - 1],
      [conditions[0].deadline, false, "dead_unconfirmed", max - 1],
      [spend.data.until - 1, true, "dead_unconfirmed", max - 1],
      [spend.data.until, false, "dead_unconfirmed", max],
      [world.now, false, "dying", max - 1],
    ]) {
      world.now = time;
      assert.equal(!!(await firstFrame(player)), stored);
      const sheet = await shown(player);
      assert.deepEqual([sheet.status, sheet.pools.techniques.current], [status, left]);
    }
  },

  async a_stored_sheet_follows_the_settings_and_its_own_entries_alone(world) {
    const { referee } = await open(world);
    const rule = (draft) => referee.phone.record(gameOf(referee.place), draft);
    await rule(entry("known000", "Soin"));
    await referee.record({
      kind: "put",
      data: { field: "knows.known000", value: { name: "Soin", known: true } },
    });
    await rule(entry("other000", "Feu"));
    assert.equal((await firstFrame(referee)).abilities[0].name, "Soin");
    await rule(entry("known000", "Grand soin"));
    assert.equal(await firstFrame(referee), undefined);
    assert.equal((await shown(referee)).abilities[0].name, "Grand soin");
    await rule({ kind: "set", data: { field: "starting_score", value: 5 } });
    assert.equal((await shown(referee)).scores.poison, 5);
  },

  async an_update_folds_again_what_another_version_stored_even_on_a_full_disk(world) {
    const { player } = await open(world);
    await player.record(WOUND);
    await age(player.phone);
    assert.equal(await firstFrame(player), undefined);
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
    try {
      await checkStoredSheets(player.phone);
      assert.equal(await firstFrame(player), undefined);
    } finally {
      IDBObjectStore.prototype.put = put;
    }
    assert.equal((await shown(player)).pools.hp.current, 2);
  },
};
