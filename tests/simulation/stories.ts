// Scripted stories, for what chance would seldom reach. Each name is a promise of the product.
import assert from "node:assert/strict";
import { delayAfterEdit, nextDelay } from "../../pwa/src/app/pace";
import { readCode } from "../../pwa/src/exchange/codes";
import { join } from "../../pwa/src/exchange/sync/access";
import { syncJoin } from "../../pwa/src/exchange/sync/engine";
import { settleRejection } from "../../pwa/src/exchange/sync/outbox";
import type { Draft } from "../../pwa/src/rules/changes";
import { nextRefill } from "../../pwa/src/rules/characteristics";
import { rollData } from "../../pwa/src/rules/resistances";
import { foldReviewed as fold } from "../../pwa/src/rules/review";
import { DEFAULT_SETTINGS } from "../../pwa/src/rules/tables";
import { carryOver, startEvent } from "../../pwa/src/screens/referee/event/advance";
import { gameOf, LOCAL } from "../../pwa/src/store/ledger";
import { newId } from "../../pwa/src/store/random";
import { CREATE, newCode } from "./moves/play";
import { type Fetch, inflated, toMessage } from "./network";
import { checkReplicas } from "./verdict";
import type { Phone, World } from "./world";

export const WOUND: Draft = { kind: "adjust", data: { pool: "hp", by: -1 } };

/** A phone in the game, with one character. */
export async function enter(phone: Phone, code: string, character: string) {
  const { id } = await join(phone.link(), code);
  const place = { join: id, character };
  const sync = (fetch?: Fetch) => syncJoin(phone.link(fetch), id);
  await sync();
  return {
    ...{ phone, id, place, sync },
    record: (...drafts: Draft[]) => phone.record(place, ...drafts),
    ledger: () => phone.store.read((tx) => tx.ledger(place)),
    join: () => phone.store.read((tx) => tx.join(id)),
    tamper: (values: object) =>
      phone.store.write(async (tx) => tx.putJoin({ ...(await tx.join(id)), ...values })),
  };
}

export async function open(world: World) {
  const [character, code] = [newId(), newCode()];
  world.ask("backup", 0);
  const referee = await enter(world.referees[0], world.game.referee_code, character);
  await referee.record(CREATE, { kind: "code", data: { code } });
  await referee.sync();
  return { character, referee, player: await enter(world.players[0], code, character) };
}

/** A sound network, where `meanwhile` happens between the server's answer and its arrival. */
const watched =
  (world: World, meanwhile): Fetch =>
  async (url, init) => {
    const message = await toMessage(url, init);
    const response = world.serve(message);
    if (!url.endsWith("devices")) await meanwhile(message);
    return response;
  };

export const STORIES: Record<string, (world: World) => Promise<void>> = {
  async a_typed_code_is_forgiven() {
    const link = "Viens ! https://gn.example/#/join/01AB-CD1F-GH1K à vendredi";
    for (const typed of ["01ABCD1FGH1K", " olab cdif–gh1k\n", link]) {
      assert.equal(readCode(typed), "01ABCD1FGH1K");
    }
    for (const typed of ["", "01ABCD1FGH1", "01ABCD1FGH1U", "https://gn.example/"]) {
      assert.equal(readCode(typed), null);
    }
  },

  async retries_slow_down_to_a_limit_and_are_spread_out() {
    const seconds = [0, 1, 2, 3, 7, 5000].map((failures) => nextDelay(failures, 0.5) / 1000);
    assert.deepEqual(seconds, [30, 5, 10, 20, 180, 180]);
    assert.deepEqual([nextDelay(3, 0), nextDelay(3, 1)], [15_000, 25_000]);
    assert.deepEqual([0, 1, 7].map(delayAfterEdit), [1500, 5000, 5000]);
  },

  async a_large_outbox_goes_in_compressed_batches_within_the_limits(world) {
    const { referee } = await open(world);
    const note: Draft = { kind: "note", data: { text: "🗡".repeat(10_000) } };
    await referee.record(...Array(1100).fill(WOUND), ...Array(60).fill(note));
    const messages = [];
    await referee.sync(watched(world, (message) => messages.push(message)));
    assert.equal(messages.length, 5);
    for (const message of messages) {
      assert(inflated(message).length <= 1_000_000 && message.body.length < 20_000);
    }
    assert.equal(world.ask("changes").length, 1165);
  },

  async a_download_resumes_where_it_was_cut(world) {
    const { referee, player } = await open(world);
    await referee.record(...Array(4500).fill(WOUND));
    await referee.sync();
    const phone = world.referees[1];
    const { id } = await join(phone.link(), world.game.referee_code);
    let requests = 0;
    const cutOnce = watched(world, () => assert(++requests !== 2));
    await assert.rejects(syncJoin(phone.link(cutOnce), id), { code: "unreachable" });
    assert.deepEqual((await phone.joins())[0].download, { received: 2000, remaining: 2505 });
    await syncJoin(phone.link(cutOnce), id);
    assert.equal(requests, 4);
    assert.equal((await phone.joins())[0].download, undefined);
    await player.sync();
    await checkReplicas(world);
  },

  async a_long_download_writes_each_ledger_once_and_keeps_what_came_before_a_cut(world) {
    const { referee, player } = await open(world);
    const places = Array.from({ length: 160 }, () => ({ join: referee.id, character: newId() }));
    for (const drafts of [[CREATE], ...Array(3).fill(Array(17).fill(WOUND))]) {
      await referee.phone.store.write(async (tx) => {
        for await (const place of tx.inTurn(places)) await tx.record(place, ...drafts);
        assert.equal((await tx.waiting()).length, places.length);
      });
      await referee.sync();
    }
    const phone = world.referees[1];
    const { id } = await join(phone.link(), world.game.referee_code);
    let [requests, writes] = [0, 0];
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (this.name === "summaries" && value.character === places[0].character) writes++;
      return put.call(this, value, key);
    };
    try {
      const cut = watched(world, () => assert(++requests <= 4));
      await assert.rejects(syncJoin(phone.link(cut), id), { code: "unreachable" });
    } finally {
      IDBObjectStore.prototype.put = put;
    }
    assert.equal(writes, 2, "the first page, then the three others");
    assert.equal((await phone.ledgers(id)).flatMap(({ changes }) => changes).length, 8000);
    requests = 0;
    await syncJoin(phone.link(watched(world, () => requests++)), id);
    assert.equal(requests, 1);
    await player.sync();
    await checkReplicas(world);
  },

  async an_edit_made_during_a_request_goes_with_the_next(world) {
    const { player, referee } = await open(world);
    await player.record(WOUND);
    let edits = 2;
    await player.sync(watched(world, () => edits-- > 0 && player.record(WOUND)));
    await referee.sync();
    assert.equal(player.phone.made.length, 3);
    await checkReplicas(world);
  },

  async a_rejected_change_leaves_the_sheet_and_can_be_sent_again(world) {
    const { player } = await open(world);
    const [bad, good] = await player.record(
      { kind: "adjust", data: { pool: "hp", by: -5000 } },
      WOUND,
    );
    await player.sync();
    const { changes, rejected } = await player.ledger();
    assert.deepEqual(changes.slice(1), [good]);
    assert.deepEqual(
      rejected.map(({ change, code }) => [change, code]),
      [[bad, "invalid"]],
    );
    await player.phone.store.write((tx) => settleRejection(tx, player.place, bad.id, true));
    assert.deepEqual((await player.ledger()).unsent, [bad.id]);
  },

  async a_character_who_survived_a_practice_poisoning_joins_a_game_alive(world) {
    const [phone, character] = [world.players[0], newId()];
    const home = { join: LOCAL, character };
    const poison = rollData({ danger: "poison", score: 3 }, [5, 6], 1, DEFAULT_SETTINGS);
    const bleeding = { pool: "hp", by: -3, bleed_out_ms: 1000 } as const;
    await phone.record(
      home,
      CREATE,
      { kind: "roll", data: poison },
      { kind: "adjust", data: bleeding },
    );
    world.now += 600_000;
    await phone.record(
      home,
      { kind: "death", data: { dead: true } },
      { kind: "death", data: { dead: false } },
    );
    const { id } = await join(phone.link(), world.game.invitation_code, { character });
    const { changes } = await phone.store.read((tx) => tx.ledger({ join: id, character }));
    assert.equal(fold(changes, DEFAULT_SETTINGS, world.now).status, "well");
  },

  async a_save_spent_on_a_clock_a_year_fast_comes_back_at_the_next_refill(world) {
    const { player, referee } = await open(world);
    await referee.record({ kind: "set", data: { field: "mental", value: 6 } });
    await referee.sync();
    player.phone.skew = 365 * 86_400_000;
    const until = nextRefill(world.now + player.phone.skew, DEFAULT_SETTINGS);
    await player.record({ kind: "adjust", data: { pool: "saves", by: -1, until } });
    await player.sync();
    const { changes } = await player.ledger();
    const refill = nextRefill(world.now, DEFAULT_SETTINGS);
    const saves = (now) => fold(changes, DEFAULT_SETTINGS, now).pools.saves.current;
    assert.deepEqual([saves(world.now), saves(refill)], [0, 1]);
  },

  async a_curse_that_syncs_after_the_next_event_started_is_kept(world) {
    const { player, referee } = await open(world);
    const curse = rollData({ danger: "curse", score: 3 }, [5, 6], 1, DEFAULT_SETTINGS);
    const [{ id }] = await player.record({ kind: "roll", data: curse });
    world.now += 600_000;
    await referee.phone.store.write((tx) => startEvent(tx, referee.id, 2, {}));
    for (const side of [referee, player, referee]) await side.sync();
    await referee.phone.store.write((tx) => carryOver(tx, referee.id, 2, world.now));
    const { changes } = await referee.ledger();
    assert.equal(fold(changes, DEFAULT_SETTINGS, world.now).conditions[0].id, id);
    assert.deepEqual(fold(changes, DEFAULT_SETTINGS, world.now).review, [
      { kind: "carried_over", changes: [id] },
    ]);
  },

  async a_character_with_5001_open_conditions_moves_on_with_all_of_them(world) {
    const { referee } = await open(world);
    const curse = rollData({ danger: "curse", score: 3 }, [5, 6], 1, DEFAULT_SETTINGS);
    await referee.record(...Array(5001).fill({ kind: "roll", data: curse }));
    await referee.phone.store.write((tx) => startEvent(tx, referee.id, 2, {}));
    await referee.sync();
    const sheet = fold((await referee.ledger()).changes, DEFAULT_SETTINGS, world.now);
    assert.deepEqual([sheet.event, sheet.conditions.length, sheet.review], [2, 5001, []]);
  },

  async the_servers_copy_of_an_id_wins_and_confirms_a_sealed_one(world) {
    const { player, referee } = await open(world);
    const [mine] = await player.record(WOUND);
    const theirs = { ...mine, data: { pool: "hp", by: -3 } };
    const [ruling] = await referee.record(WOUND);
    const extend = (side, more) =>
      side.phone.store.write(async (tx) => {
        const ledger = await tx.ledger(side.place);
        for (const [key, value] of Object.entries(more)) ledger[key].push(value);
        await tx.putLedger(ledger);
      });
    await extend(referee, { changes: theirs, unsent: theirs.id });
    const sealed = { bundle: "", seal: "", unconfirmed: [ruling.id] };
    await extend(player, { changes: { ...ruling, at: 1 }, sealed });
    await referee.sync();
    const { fetch } = player.phone.link();
    await player.sync((url, init) => (url.endsWith("handover") ? assert.fail() : fetch(url, init)));
    const ledger = await player.ledger();
    assert.deepEqual(ledger.changes.slice(1), [ruling, theirs]);
    assert.deepEqual([ledger.rejected, ledger.unsent, ledger.sealed[0].unconfirmed], [[], [], []]);
  },

  async a_code_that_now_opens_another_character_is_not_merged(world) {
    const { player, referee } = await open(world);
    const [character, code] = [newId(), newCode()];
    await referee.phone.record({ join: referee.id, character }, { kind: "code", data: { code } });
    await referee.sync();
    await player.record(WOUND);
    await player.tamper({ token: "forgotten", code });
    const before = await player.ledger();
    await assert.rejects(player.sync(), { code: "unknown_code" });
    assert.deepEqual(await player.ledger(), before);
    assert.equal((await player.phone.joins()).length, 1);
  },

  async a_phone_learns_that_its_code_was_replaced_but_not_the_new_one(world) {
    const { player, referee } = await open(world);
    await referee.record({ kind: "code", data: { code: newCode() } });
    for (const side of [referee, player]) await side.sync();
    assert(!(await player.join()).codeReplaced);
    const code = newCode();
    const replaces = (await referee.ledger()).changes
      .filter(({ kind }) => kind === "code")
      .map(({ id }) => id);
    await referee.record({ kind: "code", data: { code, replaces } });
    for (const side of [referee, player, player]) await side.sync();
    assert((await player.join()).codeReplaced);
    assert(!JSON.stringify([await player.join(), await player.ledger()]).includes(code));
    assert(!(await join(player.phone.link(), code)).codeReplaced);
  },

  async a_cursor_that_the_server_cannot_read_starts_again(world) {
    const { player, referee } = await open(world);
    await player.record(WOUND);
    await player.tamper({ cursor: "0.nonsense" });
    await player.sync();
    await referee.sync();
    await checkReplicas(world);
  },

  async only_a_quick_round_trip_sets_the_clock(world) {
    const { player } = await open(world);
    const offset = async () => (await player.phone.store.read((tx) => tx.preferences())).offset;
    const taking = (ms: number) =>
      watched(world, () => Object.assign(world, { now: world.now + ms }));
    player.phone.skew = 3_600_000;
    await player.sync(taking(15_000));
    assert.equal(await offset(), 0);
    await player.sync(taking(200));
    assert.equal(await offset(), -3_600_100);
  },

  async an_invitation_makes_one_character_however_many_replies_are_lost(world) {
    const [phone] = world.players;
    const code = world.game.invitation_code;
    await assert.rejects(join(phone.link(), code), { code: "character_needed" });
    assert.equal(world.ask("changes").length, 3);
    const home = { join: LOCAL, character: newId() };
    await phone.record(home, CREATE, WOUND);
    await assert.rejects(
      join(phone.link(watched(world, assert.fail)), code, { character: home.character }),
    );
    assert.equal((await phone.ledgers(LOCAL)).length, 1);
    const { id } = await join(phone.link(), code, { character: home.character });
    await syncJoin(phone.link(), id);
    assert.deepEqual(await phone.ledgers(LOCAL), []);
    assert.equal(world.ask("changes").length, 6);
    await checkReplicas(world);
  },

  async a_referee_follows_a_new_code_and_falls_back_on_the_old(world) {
    const { referee, player } = await open(world);
    const old = world.ask("changes").find(({ data }) => data.grants === "referee");
    const data = { code: newCode(16), grants: "referee", replaces: [old.id] };
    await referee.phone.record(gameOf(referee.place), { kind: "code", data });
    await referee.sync();
    assert.equal((await referee.join()).code, data.code);
    world.ask("lose_disk", 0);
    await assert.rejects(player.sync(), { code: "unknown_code" });
    await referee.sync();
    await player.sync();
    assert.equal((await referee.join()).code, data.code);
    await checkReplicas(world);
  },

  async a_revoked_phone_keeps_its_changes_and_stops_asking(world) {
    const { referee, player } = await open(world);
    const { device } = await player.join();
    await referee.phone.record(gameOf(referee.place), { kind: "revoke", data: { device } });
    await referee.sync();
    const [wound] = await player.record(WOUND);
    for (const _ of [1, 2]) await assert.rejects(player.sync(), { code: "revoked" });
    assert.equal(world.seen.revoked, 1);
    assert.deepEqual((await player.ledger()).unsent, [wound.id]);
  },

  async a_reply_from_before_a_restore_acknowledges_nothing(world) {
    const { referee, player } = await open(world);
    world.ask("backup", 1);
    await player.record(WOUND);
    await player.sync();
    await player.record(WOUND);
    let overtaken = false;
    const otherTabOvertakes = watched(world, async () => {
      if (overtaken) return;
      overtaken = true;
      world.ask("restore", 1);
      await player.sync();
    });
    await player.sync(otherTabOvertakes);
    assert.equal(world.seen.reset, 1);
    await referee.sync();
    await checkReplicas(world);
  },
};
