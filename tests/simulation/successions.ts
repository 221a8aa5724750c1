// Scripted stories of the next character after a death.
import assert from "node:assert/strict";
import { syncJoin } from "../../pwa/src/exchange/sync/engine";
import { succeed } from "../../pwa/src/exchange/sync/succession";
import { scan, show } from "./moves/handover";
import { CREATE } from "./moves/play";
import { open } from "./stories";
import { checkReplicas } from "./verdict";
import type { World } from "./world";

/** The referee confirms a death by QR code, and the player makes the next character, all offline. */
async function bereave(world: World) {
  const { referee, player } = await open(world);
  await referee.record({ kind: "death", data: { dead: true } });
  await scan(player.phone, (await show(referee.phone, referee.place, "ruling")).payload);
  const former = await player.join();
  const place = await player.phone.store.write((tx) => succeed(tx, former, CREATE.data));
  const sync = () => player.phone.attempt((link) => syncJoin(link, place.join));
  const refusal = async () => (await player.phone.store.read((tx) => tx.join(place.join))).refused;
  return { referee, player, place, sync, refusal };
}

export const SUCCESSION_STORIES: Record<string, (world: World) => Promise<void>> = {
  async the_next_character_waits_for_the_server_to_hear_of_the_death(world) {
    const { referee, player, sync, refusal } = await bereave(world);
    await sync();
    assert.equal(await refusal(), "provisional");
    await player.sync();
    await sync();
    assert.equal(await refusal(), undefined);
    await referee.sync();
    await checkReplicas(world);
  },

  async a_referee_scans_the_next_character_and_approves_it_before_it_has_joined(world) {
    const { referee, player, place, sync, refusal } = await bereave(world);
    await scan(referee.phone, (await show(player.phone, place, "sheet")).payload);
    const own = { ...place, join: referee.id };
    await referee.phone.record(own, {
      kind: "approve",
      data: { fields: CREATE.data, replaces: [] },
    });
    await scan(player.phone, (await show(referee.phone, own, "ruling")).payload);
    assert((await player.phone.store.read((tx) => tx.folded(place))).sheet.approved);
    for (const step of [referee.sync, sync, player.sync, referee.sync]) await step();
    assert.equal(await refusal(), undefined);
    await checkReplicas(world);
  },
};
