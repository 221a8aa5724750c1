// Scripted stories of the hand-over. Each name is a promise of the product.

import assert from "node:assert/strict";
import { SEAL_BYTES, unpack } from "../../pwa/src/exchange/handover/bundle";
import { Collector, toFrames } from "../../pwa/src/exchange/handover/frames";
import { stillMissing } from "../../pwa/src/exchange/handover/incoming";
import { offerBundles } from "../../pwa/src/exchange/sync/bundles";
import { syncJoin } from "../../pwa/src/exchange/sync/engine";
import type { Draft } from "../../pwa/src/rules/changes";
import { rollData } from "../../pwa/src/rules/resistances";
import { fold } from "../../pwa/src/rules/sheet";
import { DEFAULT_SETTINGS } from "../../pwa/src/rules/tables";
import { gameOf } from "../../pwa/src/store/ledger";
import { newId } from "../../pwa/src/store/random";
import * as released from "../compatibility/v1/client.js";
import { liveCodes } from "./moves/access";
import { altered, scan, show } from "./moves/handover";
import { CREATE, newCode } from "./moves/play";
import { releasedPhone } from "./moves/released";
import { type Fetch, loginPage } from "./network";
import { enter, open, WOUND } from "./stories";
import type { World } from "./world";

const HOUR = 3_600_000;
const POISONING: Draft = {
  kind: "roll",
  data: rollData({ danger: "poison", score: 1 }, [5, 6], 4, DEFAULT_SETTINGS),
};

const shown = async (side, scope) => (await show(side.phone, side.place, scope)).payload;
const ids = (changes) => changes.map(({ id }) => id).sort();
const onServer = (world: World, { id }) => world.ask("changes").find((each) => each.id === id);
const codes = (ledger) => ledger.rejected.map(({ code }) => code);
const put = (field, value): Draft => ({ kind: "put", data: { field, value } });
const sheetOf = ({ now }: World, { changes }) => fold(changes, DEFAULT_SETTINGS, now);
const greedy = (changes) => changes.map((c) => ({ ...c, data: { pool: "hp", by: 9 } }));

/** A walk-in that only the referee's phone and the walk-in's own know of. */
async function giveWalkIn(world: World, referee) {
  const [phone, place] = [world.players[1], { join: referee.id, character: newId() }];
  const code: Draft = { kind: "code", data: { code: newCode() } };
  const [create] = await referee.phone.record(place, CREATE, code);
  const { join } = await scan(phone, (await show(referee.phone, place, "gift")).payload);
  const own = { ...place, join };
  const [wound] = await phone.record(own, WOUND);
  return {
    ...{ create, wound },
    sync: () => phone.attempt((link) => syncJoin(link, join)),
    ledger: () => phone.store.read((tx) => tx.ledger(own)),
  };
}

export const HANDOVER_STORIES: Record<string, (world: World) => Promise<void>> = {
  async frames_come_in_any_order_mixed_with_another_bundles(world) {
    const [a, b] = [900, 900].map((size) => world.chance.bytes(size).toString("latin1"));
    const [[a0, a1, a2, a3], [b0, b1, b2, b3]] = [toFrames(a), toFrames(b)];
    const collector = new Collector();
    const told = [a2, b3, a2, a0, b0, b1, a3, b2, a1].map((frame) => collector.add(frame));
    assert.deepEqual(
      told.map(({ read, payload }) => payload ?? read),
      [1, 1, 1, 2, 2, 3, 3, b, a],
    );
  },

  async no_frame_is_over_300_bytes_and_no_flipped_bit_goes_unseen(world) {
    for (const size of [1, 290, 291, 580, 581, 290_000]) {
      assert(toFrames("x".repeat(size)).every(({ length }) => length <= 300));
    }
    assert.throws(() => toFrames("x".repeat(290_001)), /oversized/);
    const [frame] = toFrames(world.chance.bytes(40).toString("latin1"));
    for (let bit = 0; bit < 8 * frame.length; bit++) {
      const bytes = Buffer.from(frame, "latin1");
      bytes[bit >> 3] ^= 1 << (bit & 7);
      try {
        assert.equal(new Collector().add(bytes.toString("latin1")).payload, undefined);
      } catch (error) {
        assert(error.problem, error);
      }
    }
  },

  async a_ruling_and_its_roll_are_one_still_code_whatever_else_is_unsent(world) {
    const { referee, player } = await open(world);
    await referee.record(...Array(40).fill(WOUND));
    world.now += HOUR;
    const [{ id: condition }] = await referee.record(POISONING);
    await referee.record({ kind: "checkin", data: { present: true } });
    world.now += 60_000;
    const data = { condition, outcome: "partial", lethal: true, reason: "Antidote bu à temps" };
    const length = { unit: "turns", amount: 4 };
    const [ruling] = await referee.record({ kind: "override", data: { ...data, length } });
    const { payload, older } = await show(referee.phone, referee.place, "ruling");
    assert.equal(toFrames(payload).length, 1);
    assert(older >= 40);
    await scan(player.phone, payload);
    const { changes, sealed } = await player.ledger();
    assert([condition, ruling.id].every((id) => sealed[0].unconfirmed.includes(id)));
    assert.equal(fold(changes, DEFAULT_SETTINGS, world.now).conditions[0].outcome, "partial");
  },

  async a_ruling_of_many_taps_is_never_cut_and_is_shown_even_once_synced(world) {
    const { referee } = await open(world);
    const taps = [];
    for (let count = 0; count < 20; count++) {
      world.now += 700;
      taps.push(...(await referee.record(WOUND)));
    }
    await referee.sync();
    assert.deepEqual((await show(referee.phone, referee.place, "ruling")).changes, taps);
  },

  async rulings_of_one_scene_travel_together_although_the_server_has_them(world) {
    const { referee, player } = await open(world);
    const [{ id: condition }] = await player.record(POISONING);
    await player.sync();
    await referee.sync();
    for (const draft of [
      { kind: "lift", data: { condition, reason: "Antidote de la guérisseuse" } },
      { kind: "adjust", data: { pool: "hp", by: 1 } },
      { kind: "adjust", data: { pool: "mp", by: 1 } },
      { kind: "set", data: { field: "physique", value: 4, reason: newCode(600) } },
    ]) {
      world.now += 30_000;
      await referee.record(draft);
      await referee.sync();
    }
    const { payload, older } = await show(referee.phone, referee.place, "ruling");
    const delivery = await scan(player.phone, payload);
    assert.deepEqual([older, stillMissing(delivery, await player.ledger())], [0, 0]);
    assert.deepEqual(sheetOf(world, await player.ledger()), sheetOf(world, await referee.ledger()));
  },

  async both_phones_can_tell_what_a_code_leaves_out(world) {
    const { referee, player } = await open(world);
    const missing = async (from, scope, to) =>
      stillMissing(await scan(to.phone, await shown(from, scope)), await to.ledger());
    await referee.record(...Array(40).fill(WOUND), { kind: "note", data: { text: "Chut." } });
    await player.record(WOUND, WOUND);
    const offline = await player.ledger();
    await player.sync();
    await referee.record(WOUND);
    await player.record(WOUND);
    assert.equal(await missing(player, "unsent", referee), offline.unsent.length);
    assert.equal(await missing(player, "sheet", referee), 0);

    await referee.sync();
    world.now += HOUR;
    await referee.record(WOUND);
    assert.equal((await show(referee.phone, referee.place, "ruling")).older, 41);
    assert.equal(await missing(referee, "ruling", player), 41);
    assert.equal(await missing(referee, "sheet", player), 0);
  },

  async a_ruling_brings_its_companions_and_the_entry_that_it_grants(world) {
    const { referee } = await open(world);
    const entry = { id: newId(), name: "Peau de pierre" };
    const [definition] = await referee.phone.record(
      gameOf(referee.place),
      put(`entry.${entry.id}`, { name: entry.name }),
      put(`entry.${newId()}`, { name: "Autre" }),
    );
    const [cost, roll] = await referee.record(WOUND, POISONING);
    const parts = [cost.id, roll.id];
    const companions = await referee.record(
      { kind: "use", data: { entry: entry.id, name: entry.name, parts } },
      { kind: "apply", data: { entry, condition: roll.id, turn_seconds: 60 } },
    );
    await referee.record(...Array(60).fill(WOUND));
    world.now += HOUR;
    const scene = await referee.record(
      { kind: "lift", data: { condition: roll.id } },
      put(`knows.${entry.id}`, { name: entry.name, known: true }),
    );
    const { changes } = await unpack((await shown(referee, "ruling")).slice(SEAL_BYTES));
    assert.deepEqual(changes, [cost, roll, ...companions, ...scene, definition]);
  },

  async a_gift_takes_what_the_character_needs_of_2000_entries_and_no_secret(world) {
    const { referee } = await open(world);
    const { phone, place } = referee;
    const [known, under, hidden, ...others] = Array.from({ length: 2000 }, newId);
    const entry = (id) => put(`entry.${id}`, { name: id, description: newCode(100) });
    const effect = { name: "Ciguë", danger: "poison", lethal: true, save: true, secret: false };
    await phone.record(gameOf(place), entry(known), ...others.map(entry), {
      kind: "secret",
      data: { field: `entry.${hidden}`, value: { name: "Secret" } },
    });
    const needed = await phone.record(
      gameOf(place),
      entry(known),
      { kind: "set", data: { field: `effect.${under}`, value: effect } },
      put(`entry.${under}`, { call: "Ciguë !" }),
      put(`counter.${newId()}`, { name: "Armure", refill: "event", referee_only: false }),
      put("device.telephone", { name: "Camille" }),
      { kind: "set", data: { field: "house_rules", value: "On ne court pas." } },
    );
    const named = { id: under, name: "Ciguë", save: true, secret: false };
    await referee.record(
      ...[known, hidden].map((id) => put(`knows.${id}`, { name: "Sort", known: true })),
      { kind: "roll", data: { ...POISONING.data, effect: named } },
    );
    const { payload, later } = await show(phone, place, "gift");
    assert(toFrames(payload).length <= 5);
    assert.equal(later, others.length);
    const { join } = await scan(world.players[1], payload);
    const { changes } = await world.players[1].store.read((tx) => tx.ledger(gameOf({ join })));
    assert.deepEqual(ids(changes.filter(({ data }) => data.field !== "name")), ids(needed));
  },

  async a_phone_on_the_release_reads_a_bundle_of_today(world) {
    const { referee, player } = await open(world);
    const old = await releasedPhone(world, "old", (await player.join()).code);
    const made = await referee.record(WOUND, put("about", "Une cicatrice."));
    for (const scope of ["ruling", "gift"]) {
      const delivery = await released.examine(old.store, await shown(referee, scope));
      await old.store.write((tx) => released.accept(tx, delivery));
    }
    const { changes } = await old.store.read((tx) => tx.ledger(player.place));
    assert.deepEqual(changes.slice(-2), made);
  },

  async a_gift_leaves_behind_only_what_the_server_has_of_past_events(world) {
    const { referee, character } = await open(world);
    const [curse, cured] = await referee.record(POISONING, POISONING, ...Array(300).fill(WOUND));
    await referee.record(
      { kind: "lift", data: { condition: cured.id } },
      { kind: "count", data: { of: "counter", counter: newId(), by: 5, lasting: true } },
    );
    await referee.sync();
    const [late] = await referee.record(WOUND);
    await referee.record({ kind: "event", data: { number: 2, keep: [curse.id] } });
    await referee.record(...Array(600).fill({ kind: "adjust", data: { pool: "mp", by: 0 } }));
    const { join } = await scan(world.players[1], await shown(referee, "gift"));
    const given = await world.players[1].store.read((tx) => tx.ledger({ join, character }));
    assert.deepEqual(sheetOf(world, given), sheetOf(world, await referee.ledger()));
    assert.equal(given.changes.length, 605);
    await syncJoin(world.players[1].link(), join);
    assert(onServer(world, late));
  },

  async a_forgery_that_replaces_a_real_ruling_does_not_live_on_the_real_seal(world) {
    const { referee, player } = await open(world);
    const [ruling] = await referee.record(WOUND);
    const real = await shown(referee, "ruling");
    await scan(player.phone, real);
    await scan(player.phone, await altered(real, greedy));
    await offerBundles(player.phone.link(), player.id);
    const ledger = await player.ledger();
    assert(!ids(ledger.changes).includes(ruling.id));
    assert.deepEqual(codes(ledger), ["bad_seal"]);
    await player.sync();
    assert.deepEqual((await player.ledger()).changes.at(-1), ruling);
  },

  async a_passing_fault_withdraws_nothing(world) {
    const { referee, player } = await open(world);
    const [ruling] = await referee.record(WOUND);
    await scan(player.phone, await shown(referee, "ruling"));
    const error = (status, code) => Response.json({ error: { code, message: "" } }, { status });
    const answers = [loginPage(), loginPage(403), loginPage(429), loginPage(502)];
    answers.push(error(500, "internal"), error(503, "unavailable"), error(404, "unknown_game"));
    for (const answer of [null, ...answers]) {
      const fetch: Fetch = async (url, init) =>
        url.endsWith("handover")
          ? (answer?.clone() ?? Promise.reject(new TypeError("Failed to fetch")))
          : player.phone.link().fetch(url, init);
      const [own] = await player.record(WOUND);
      await player.sync(fetch);
      const { sealed, rejected } = await player.ledger();
      assert.deepEqual([sealed[0].unconfirmed, rejected], [[ruling.id], []]);
      assert(onServer(world, own));
    }
    await player.sync();
    assert.deepEqual(onServer(world, ruling), ruling);
  },

  async a_forgery_that_took_a_real_id_does_not_block_the_real_ruling(world) {
    const { referee, player } = await open(world);
    for (const syncBetween of [false, true]) {
      world.now += HOUR;
      const [ruling] = await referee.record(WOUND);
      const real = await shown(referee, "ruling");
      const forged = await altered(real, greedy);
      await scan(player.phone, forged);
      if (syncBetween) await player.sync();
      await scan(player.phone, real);
      assert.deepEqual((await player.ledger()).changes.at(-1), ruling);
      await player.sync();
      await assert.rejects(scan(player.phone, forged), /withdrawn/);
      assert.deepEqual((await player.ledger()).changes.at(-1), ruling);
      assert.deepEqual(onServer(world, ruling), ruling);
    }
  },

  async a_forgery_never_replaces_or_takes_away_what_the_phone_is_sure_of(world) {
    const { referee, player } = await open(world);
    await player.record(WOUND);
    await scan(referee.phone, await shown(player, "unsent"));
    const [before, join] = [await player.ledger(), await player.join()];
    const forged = await altered(await shown(referee, "gift"), (changes) =>
      changes.map((c) => {
        if (c.kind === "code") return { ...c, data: { code: newCode() } };
        return { ...c, data: { ...c.data, reason: "forged" } };
      }),
    );
    await scan(player.phone, forged);
    assert.deepEqual((await player.ledger()).changes, before.changes);
    await player.sync();
    const after = await player.ledger();
    assert.deepEqual([after.changes, after.rejected], [before.changes, []]);
    assert.equal((await player.join()).code, join.code);
  },

  async a_walk_in_heals_a_restored_server_with_no_referee(world) {
    const { referee } = await open(world);
    const walkIn = await giveWalkIn(world, referee);
    await walkIn.sync();
    world.ask("restore", 0);
    assert(!onServer(world, walkIn.create));
    await walkIn.sync();
    await walkIn.sync();
    assert(onServer(world, walkIn.create) && onServer(world, walkIn.wound));
  },

  async a_seal_that_the_server_only_learns_later_counts_in_the_end(world) {
    const { referee } = await open(world);
    const game = gameOf(referee.place);
    const held = await referee.phone.store.read((tx) => tx.ledger(game));
    const replaces = ids(liveCodes(held.changes).filter(({ data }) => data.grants === "referee"));
    const code = newCode(16);
    await referee.phone.record(game, { kind: "code", data: { code, grants: "referee", replaces } });
    await referee.sync();
    const colleague = await enter(world.referees[1], code, newId());
    const walkIn = await giveWalkIn(world, referee);
    world.ask("restore", 0);
    await walkIn.sync();
    const withdrawn = await walkIn.ledger();
    assert.deepEqual([withdrawn.changes, codes(withdrawn)], [[walkIn.wound], ["bad_seal"]]);
    await colleague.sync();
    world.now += HOUR;
    await walkIn.sync();
    const healed = await walkIn.ledger();
    assert.deepEqual(
      [ids(healed.changes), codes(healed)],
      [ids([walkIn.create, walkIn.wound]), []],
    );
    assert(onServer(world, walkIn.wound));
  },

  async a_gift_lets_a_revoked_phone_back_in(world) {
    const { referee, player } = await open(world);
    const { device } = await player.join();
    await referee.phone.record(gameOf(referee.place), { kind: "revoke", data: { device } });
    await referee.sync();
    const [wound] = await player.record(WOUND);
    await assert.rejects(player.sync(), { code: "revoked" });
    await scan(player.phone, await shown(referee, "gift"));
    await player.sync();
    assert(onServer(world, wound));
  },

  async a_browser_that_cannot_compress_still_shows_a_bundle_that_all_can_read(world) {
    const { referee, player } = await open(world);
    const wounds = await referee.record(...Array(1500).fill(WOUND));
    const compressor = globalThis.CompressionStream;
    globalThis.CompressionStream = undefined;
    const payload = await shown(referee, "unsent").finally(() => {
      globalThis.CompressionStream = compressor;
    });
    assert(payload.length > 2 ** 16);
    assert.deepEqual((await unpack(payload.slice(SEAL_BYTES))).changes, wounds);
    await scan(player.phone, payload);
    await player.sync();
    assert(onServer(world, wounds.at(-1)));
  },
};
