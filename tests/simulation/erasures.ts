// Scripted stories of erasure. Each name is a promise of the product.
import assert from "node:assert/strict";
import { importBackup, readBackup } from "../../pwa/src/exchange/backup";
import { eraseCharacter } from "../../pwa/src/exchange/erasure";
import { returnTokens } from "../../pwa/src/exchange/sync/leaving";
import { catchUpOf, meet, receive } from "./moves/catchup";
import { exported } from "./moves/erasure";
import { altered, scan, show } from "./moves/handover";
import { enter, open, WOUND } from "./stories";
import type { World } from "./world";

const NOTE = { kind: "note", data: { text: "Aliénor est allergique aux noix." } } as const;
const NAMED = { ...WOUND, data: { ...WOUND.data, reason: "Aliénor tombe" } };

const erase = ({ phone, place }) => phone.store.write((tx) => eraseCharacter(tx, place));
const knows = async (phone) => /Aliénor|"bundle"/.test(String(await exported(phone)));
const serverKnows = (world: World) => JSON.stringify(world.ask("changes")).includes("Aliénor");

export const ERASURE_STORIES: Record<string, (world: World) => Promise<void>> = {
  async no_file_code_or_catch_up_brings_an_erased_character_back(world) {
    const { referee, player, character } = await open(world);
    const other = await enter(world.referees[1], world.game.referee_code, character);
    await referee.record(NOTE, NAMED);
    await player.record(NAMED);
    const codes = [await show(referee.phone, referee.place, "gift")];
    codes.push(await show(player.phone, player.place, "sheet"));
    await scan(player.phone, codes[0].payload);
    const phones = [referee.phone, other.phone, player.phone];
    const files = await Promise.all(phones.map(exported));
    const catchUp = await catchUpOf(referee.phone, true);

    await erase(referee);
    await meet(world, referee.phone, other.phone, false);
    assert.deepEqual(await Promise.all(phones.map(knows)), [false, false, true]);
    await other.sync();
    await player.sync();
    assert.equal((await player.join()).refused, "erased");
    assert.equal(await returnTokens(player.phone.link()), false);

    await receive(other.phone, catchUp);
    for (const [index, phone] of phones.entries()) {
      const backup = await readBackup(files[index]);
      await phone.store.write((tx) => importBackup(tx, backup));
      for (const { payload } of codes) await assert.rejects(scan(phone, payload), /erased/);
      assert(!(await knows(phone)), phone.name);
    }
    await referee.sync();
    assert(!serverKnows(world));
    assert.deepEqual(await referee.ledger().then((l) => [l.unsent, l.rejected]), [[], []]);
  },

  async a_referees_phone_repeats_an_erasure_to_a_server_that_lost_it(world) {
    const { referee } = await open(world);
    world.ask("backup", 1);
    await erase(referee);
    await referee.sync();
    world.ask("lose_disk", 1);
    assert(serverKnows(world));
    await referee.sync();
    assert(!serverKnows(world) && !(await knows(referee.phone)));
  },

  async a_forged_qr_code_erases_nothing(world) {
    const { referee, player } = await open(world);
    await player.record(WOUND);
    const { payload } = await show(referee.phone, referee.place, "sheet");
    const order = { id: "r-erased", role: "referee", kind: "erase", data: {} };
    const forged = await altered(payload, ([first]) => [{ ...first, ...order }]);
    for (const { phone, ledger } of [referee, player]) {
      const before = await ledger();
      await scan(phone, forged, [order.id]);
      assert.deepEqual((await ledger()).changes, before.changes);
    }
  },
};
