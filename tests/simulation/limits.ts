// Scripted stories in which one character is past all reason.
import assert from "node:assert/strict";
import { eraseCharacter } from "../../pwa/src/exchange/erasure";
import { join } from "../../pwa/src/exchange/sync/access";
import { everyChange, LOCAL } from "../../pwa/src/store/ledger";
import { newId } from "../../pwa/src/store/random";
import { reviewed } from "../../pwa/src/store/reviewCounts";
import { CREATE } from "./moves/play";
import { enter, open, WOUND } from "./stories";
import { checkReplicas } from "./verdict";
import { bringing } from "./versions";
import type { World } from "./world";

/** The server sends these of another character, along with the player's wound. */
async function beside(world: World, { referee, player }, count: number) {
  const [wound] = await player.record(WOUND);
  await player.sync();
  const place = { join: referee.id, character: newId() };
  const own = { ...wound, character: place.character };
  const spend = (_, n) => ({ ...own, id: `p-spend-${n}`, data: { pool: "mp", by: -100 } });
  await referee.sync(
    bringing(world, [{ ...own, ...CREATE }, ...Array.from({ length: count }, spend)]),
  );
  assert.deepEqual((await referee.ledger()).changes.at(-1), wound);
  return place;
}

export const LIMIT_STORIES: Record<string, (world: World) => Promise<void>> = {
  async a_character_with_130_000_overspent_changes_stops_no_sync(world) {
    const table = await open(world);
    const place = await beside(world, table, 130_000);
    const { brief } = await table.referee.phone.store.read((tx) => tx.summary(place));
    assert.equal(brief.review, 130_001);
  },

  async a_fold_that_throws_harms_its_own_character_alone(world) {
    const table = await open(world);
    const { store } = table.referee.phone;
    store.memory.reviewer = (ledger) => {
      if (ledger.changes.some(({ id }) => id === "p-spend-0")) throw new RangeError("a bug");
      return reviewed(ledger);
    };
    const place = await beside(world, table, 3);
    const [ledger, { brief }] = await store.read((tx) =>
      Promise.all([tx.ledger(place), tx.summary(place)]),
    );
    assert.deepEqual([everyChange(ledger).length, ledger.newer.length], [4, 3]);
    assert.equal(brief.name, CREATE.data.name);
    await store.write((tx) => eraseCharacter(tx, place));
    await table.referee.sync();
    assert.equal((await store.read((tx) => tx.summary(place))).brief, null);
  },

  async what_a_limit_refused_leaves_by_itself_once_the_character_is_approved(world) {
    const [phone, character] = [world.players[0], newId()];
    await phone.record({ join: LOCAL, character }, CREATE);
    const { code } = await join(phone.link(), world.game.invitation_code, character);
    const player = await enter(phone, code, character);
    const long = { kind: "put", data: { field: "about", value: "é".repeat(10_000), replaces: [] } };
    await player.record(...Array(55).fill(long));
    await player.sync();
    const refused = (await player.ledger()).rejected.map(({ code }) => code);
    assert.deepEqual(refused, Array(6).fill("approval_needed"));

    const referee = await enter(world.referees[0], world.game.referee_code, character);
    await referee.record({ kind: "approve", data: { fields: CREATE.data, replaces: [] } });
    await referee.sync();
    await player.sync();
    await referee.sync();
    assert.deepEqual((await player.ledger()).rejected, []);
    await checkReplicas(world);
  },
};
