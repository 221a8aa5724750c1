// Stories of what a hand-over takes and leaves out. Each name is a promise of the product.
import assert from "node:assert/strict";
import { SEAL_BYTES, unpack } from "../../../pwa/src/exchange/handover/bundle";
import { toFrames } from "../../../pwa/src/exchange/handover/frames";
import { stillMissing } from "../../../pwa/src/exchange/handover/incoming";
import { syncJoin } from "../../../pwa/src/exchange/sync/engine";
import type { Draft } from "../../../pwa/src/rules/changes";
import { rollData } from "../../../pwa/src/rules/resistances";
import { fold } from "../../../pwa/src/rules/sheet";
import { DEFAULT_SETTINGS } from "../../../pwa/src/rules/tables";
import { gameOf } from "../../../pwa/src/store/ledger";
import { newId } from "../../../pwa/src/store/random";
import { scan, show } from "../moves/handover";
import { newCode } from "../moves/play";
import { open, WOUND } from "../stories";
import type { World } from "../world";
import { HOUR, ids, onServer, put, shown } from "./shared";

const POISONING: Draft = {
  kind: "roll",
  data: rollData({ danger: "poison", score: 1 }, [5, 6], 4, DEFAULT_SETTINGS),
};

const sheetOf = ({ now }: World, { changes }) => fold(changes, DEFAULT_SETTINGS, now);

export const CONTENT_STORIES: Record<string, (world: World) => Promise<void>> = {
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

  async a_ruling_brings_the_action_that_it_names_and_the_entry_that_it_grants(world) {
    const { referee } = await open(world);
    const entry = { id: newId(), name: "Peau de pierre" };
    const [definition] = await referee.phone.record(
      gameOf(referee.place),
      put(`entry.${entry.id}`, { name: entry.name }),
      put(`entry.${newId()}`, { name: "Autre" }),
    );
    const roll = { ...POISONING, fixed: { id: `r${newId()}` } };
    const action = await referee.record(
      { kind: "use", data: { entry: entry.id, name: entry.name } },
      WOUND,
      roll,
      { kind: "apply", data: { entry, condition: roll.fixed.id, turn_seconds: 60 } },
    );
    await referee.record(...Array(60).fill(WOUND));
    world.now += HOUR;
    const scene = await referee.record(
      { kind: "lift", data: { condition: roll.fixed.id } },
      put(`knows.${entry.id}`, { name: entry.name, known: true }),
    );
    const { changes } = await unpack((await shown(referee, "ruling")).slice(SEAL_BYTES));
    assert.deepEqual(changes, [...action, ...scene, definition]);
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
      put(`entry.${under}`, { ...effect, call: "Ciguë !" }),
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

  async a_gift_leaves_behind_only_what_the_server_has_of_past_events(world) {
    const { referee, character } = await open(world);
    const [[curse], [cured]] = [await referee.record(POISONING), await referee.record(POISONING)];
    await referee.record(...Array(300).fill(WOUND));
    await referee.record({ kind: "lift", data: { condition: cured.id } });
    await referee.record({
      kind: "count",
      data: { of: "counter", counter: newId(), by: 5, lasting: true },
    });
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
};
