// Stories of phones that are revoked, let in again, or forgotten by their server.
import assert from "node:assert/strict";
import { liveCode, newCode as replacing } from "../../pwa/src/exchange/codes";
import { eraseCharacter } from "../../pwa/src/exchange/erasure";
import { revokedPhones } from "../../pwa/src/exchange/phones";
import { syncAll } from "../../pwa/src/exchange/sync/engine";
import { joinPending, setPending } from "../../pwa/src/exchange/sync/pending";
import { phoneRows } from "../../pwa/src/screens/referee/access/phoneRows";
import { gameOf, isErased } from "../../pwa/src/store/ledger";
import { newId } from "../../pwa/src/store/random";
import { giveWalkIn } from "./handovers/seals";
import { ids, onServer, shown } from "./handovers/shared";
import { exported } from "./moves/erasure";
import { altered, scan, show } from "./moves/handover";
import { CREATE, newCode } from "./moves/play";
import { enter, open, WOUND } from "./stories";
import type { World } from "./world";

async function addCharacter(referee) {
  const [place, code] = [{ join: referee.id, character: newId() }, newCode()];
  await referee.phone.record(place, CREATE, { kind: "code", data: { code } });
  await referee.sync();
  return { phone: referee.phone, place, code };
}

async function revoke(world: World, referee, victim) {
  const { device } = await victim.join();
  world.now += 1000;
  await referee.phone.record(gameOf(referee.place), { kind: "revoke", data: { device } });
  await referee.sync();
}

async function replaceCode(referee) {
  await referee.record(replacing((await referee.ledger()).changes));
  await referee.sync();
}

async function refusals(phone) {
  await syncAll(phone.link());
  return (await phone.joins()).map(({ refused }) => refused);
}

/** The referee's gift is under a code that dies before the walk-in finds signal. */
async function walkInUnderADeadSeal(world: World) {
  const { referee, player } = await open(world);
  const giver = await enter(world.referees[1], world.game.referee_code, newId());
  const lost = await enter(world.players[2], world.game.referee_code, newId());
  const walkIn = await giveWalkIn(world, giver);
  await revoke(world, referee, lost);
  await walkIn.sync();
  const { changes, rejected } = await walkIn.ledger();
  assert.deepEqual([ids(changes), rejected], [ids([walkIn.create, walkIn.wound]), []]);
  assert.deepEqual(await refusals(walkIn.phone), ["provisional"]);
  assert(!onServer(world, walkIn.create));
  return { referee, player, giver, walkIn };
}

export const PHONE_STORIES: Record<string, (world: World) => Promise<void>> = {
  async revoking_ends_all_that_a_phone_was_given_synced_or_not(world) {
    const { referee, player } = await open(world);
    await replaceCode(referee);
    const [synced, unsynced, typed] = [
      await addCharacter(referee),
      await addCharacter(referee),
      await addCharacter(referee),
    ];
    for (const each of [referee, synced]) await scan(player.phone, await shown(each, "gift"));
    assert.deepEqual(await refusals(player.phone), [undefined, undefined]);
    const given = liveCode((await referee.ledger()).changes);
    assert.equal((await player.join()).code, given);
    await scan(player.phone, await shown(unsynced, "gift"));
    await player.phone.store.write((tx) => setPending(tx, typed.code, { code: typed.code }));

    await revoke(world, referee, player);
    await joinPending(player.phone.link());
    assert.deepEqual(await refusals(player.phone), ["revoked", "revoked", "revoked"]);
    for (const code of [given, synced.code]) {
      await assert.rejects(enter(world.players[1], code, ""), { code: "replaced_code" });
    }
  },

  async a_phone_given_its_sheet_again_is_let_in_and_no_longer_listed_as_revoked(world) {
    const { referee, player } = await open(world);
    const [wound] = await player.record(WOUND);
    const standing = async () => {
      await referee.sync();
      const [listed, { changes }] = await referee.phone.store.read((tx) =>
        Promise.all([tx.devices(referee.id), tx.ledger(gameOf(referee.place))]),
      );
      const rows = phoneRows(listed, changes, [(await referee.join()).device]);
      return [rows.map(({ state }) => state ?? "in").sort(), revokedPhones(listed, changes)(wound)];
    };
    await revoke(world, referee, player);
    assert.deepEqual(await standing(), [["own", "revoked"], true]);
    // The phone has had no signal since, and does not know.
    await scan(player.phone, await shown(referee, "gift"));
    await player.sync();
    assert(onServer(world, wound));
    assert.deepEqual(await standing(), [["in", "own"], false]);
  },

  async a_walk_in_under_a_dead_seal_plays_on_until_the_giver_syncs(world) {
    const { giver, walkIn } = await walkInUnderADeadSeal(world);
    const gift = (await show(giver.phone, { ...walkIn.place, join: giver.id }, "sheet")).payload;
    const forged = { ...walkIn.create, id: `r${newId()}`, ...WOUND };
    await scan(walkIn.phone, await altered(gift, () => [forged]));
    await walkIn.sync();
    await giver.sync();
    await walkIn.sync();
    assert(onServer(world, walkIn.wound) && !onServer(world, forged));
    assert.deepEqual(ids((await walkIn.ledger()).changes), ids([walkIn.create, walkIn.wound]));
  },

  async a_walk_in_under_a_dead_seal_gets_in_once_another_referee_adopts_the_sheet(world) {
    const { referee, walkIn } = await walkInUnderADeadSeal(world);
    const payload = await shown(walkIn, "sheet");
    await scan(referee.phone, payload);
    await referee.sync();
    assert.deepEqual(await refusals(walkIn.phone), ["provisional"]);
    await scan(referee.phone, payload, [walkIn.create.id]);
    await referee.sync();
    assert.deepEqual(await refusals(walkIn.phone), [undefined]);
    assert(onServer(world, walkIn.create));
  },

  async every_code_typed_with_no_signal_joins(world) {
    const { referee } = await open(world);
    const phone = world.players[1];
    const [first, second] = [await addCharacter(referee), await addCharacter(referee)];
    // As an earlier version kept it.
    await phone.store.write((tx) => tx.prefer({ pending: { code: first.code } }));
    await phone.store.write((tx) => setPending(tx, second.code, { code: second.code }));
    await joinPending(phone.link());
    assert.deepEqual(await refusals(phone), [undefined, undefined]);
    assert.equal((await phone.store.read((tx) => tx.preferences())).pending, undefined);
  },

  async a_player_whose_code_was_replaced_outlasts_a_lost_disk(world) {
    const { referee, player } = await open(world);
    await replaceCode(referee);
    world.ask("rebuild", (await exported(referee.phone)).toString());
    await player.sync();
    // This backup is from before the player joined.
    world.ask("lose_disk", 0);
    await referee.sync();
    const [wound] = await player.record(WOUND);
    await player.sync();
    assert(onServer(world, wound));
  },

  async an_erasure_reaches_phones_that_are_revoked_or_forgotten(world) {
    const { referee, player, character } = await open(world);
    const lost = await enter(world.referees[1], world.game.referee_code, character);
    const other = await addCharacter(referee);
    await lost.sync();
    await revoke(world, referee, lost);
    await referee.phone.store.write((tx) => eraseCharacter(tx, referee.place));
    await referee.sync();
    world.ask("rebuild", (await exported(referee.phone)).toString());
    assert.deepEqual(await refusals(player.phone), ["erased"]);
    assert.deepEqual(await refusals(lost.phone), ["revoked"]);
    assert(isErased(await player.ledger()) && isErased(await lost.ledger()));
    assert(!isErased(await lost.phone.store.read((tx) => tx.ledger(other.place))));
  },

  async a_phones_file_holds_neither_its_key_nor_a_token(world) {
    const { player } = await open(world);
    await player.phone.store.write((tx) => tx.prefer({ left: ["handed-back"] }));
    const { key } = await player.phone.store.read((tx) => tx.preferences());
    const file = (await exported(player.phone)).toString();
    for (const secret of [key, "handed-back", (await player.join()).token]) {
      assert(secret && !file.includes(secret));
    }
  },
};
