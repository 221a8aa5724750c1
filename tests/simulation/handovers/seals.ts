// Stories of what a seal is worth, real or forged. Each name is a promise of the product.
import assert from "node:assert/strict";
import { offerBundles } from "../../../pwa/src/exchange/sync/bundles";
import { syncJoin } from "../../../pwa/src/exchange/sync/engine";
import type { Draft } from "../../../pwa/src/rules/changes";
import { gameOf } from "../../../pwa/src/store/ledger";
import { newId } from "../../../pwa/src/store/random";
import { liveCodes } from "../moves/access";
import { altered, scan, show } from "../moves/handover";
import { CREATE, newCode } from "../moves/play";
import { type Fetch, loginPage } from "../network";
import { enter, open, WOUND } from "../stories";
import type { World } from "../world";
import { HOUR, ids, onServer, shown } from "./shared";

const codes = (ledger) => ledger.rejected.map(({ code }) => code);
const greedy = (changes) => changes.map((c) => ({ ...c, data: { pool: "hp", by: 9 } }));

/** A walk-in that only the referee's phone and the walk-in's own know of. */
export async function giveWalkIn(world: World, referee) {
  const [phone, place] = [world.players[1], { join: referee.id, character: newId() }];
  const code: Draft = { kind: "code", data: { code: newCode() } };
  const [create] = await referee.phone.record(place, CREATE, code);
  const { join } = await scan(phone, (await show(referee.phone, place, "gift")).payload);
  const own = { ...place, join };
  const [wound] = await phone.record(own, WOUND);
  return {
    ...{ create, wound, phone, place: own },
    sync: () => phone.attempt((link) => syncJoin(link, join)),
    ledger: () => phone.store.read((tx) => tx.ledger(own)),
  };
}

export const SEAL_STORIES: Record<string, (world: World) => Promise<void>> = {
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
    world.ask("lose_disk", 0);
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
    world.ask("lose_disk", 0);
    await walkIn.sync();
    assert(!onServer(world, walkIn.create));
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
};
