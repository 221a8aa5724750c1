// Scripted stories in which one character is past all reason.
import assert from "node:assert/strict";
import { loadCharacter } from "../../pwa/src/app/character";
import { eraseCharacter } from "../../pwa/src/exchange/erasure";
import { join } from "../../pwa/src/exchange/sync/access";
import { startEvent } from "../../pwa/src/screens/referee/event/advance";
import { membersOf } from "../../pwa/src/screens/referee/roster/members";
import { LOCAL } from "../../pwa/src/store/ledger";
import { newId } from "../../pwa/src/store/random";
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

/** During `work`, the fold throws on a change that is `fatal`, from a checkpoint or not. */
async function withBug(fatal: (change) => boolean, work: () => Promise<void>) {
  const { sort, every } = Array.prototype;
  for (const method of [sort, every]) {
    Array.prototype[method.name] = function (callback) {
      if (this.some((each) => each?.order && fatal(each))) throw new RangeError("a bug");
      return method.call(this, callback);
    };
  }
  await work().finally(() => Object.assign(Array.prototype, { sort, every }));
}

export const LIMIT_STORIES: Record<string, (world: World) => Promise<void>> = {
  async a_character_with_130_000_overspent_changes_stops_no_sync(world) {
    const table = await open(world);
    const place = await beside(world, table, 130_000);
    const { review } = await table.referee.phone.store.read((tx) => tx.folded(place));
    assert.equal(review, 130_001);
  },

  async a_fold_that_throws_is_a_fault_of_its_own_character_alone(world) {
    const table = await open(world);
    const { store } = table.referee.phone;
    await withBug(
      ({ id }) => id === "p-spend-0",
      async () => {
        const place = await beside(world, table, 3);
        const { ledger, sheet, fault, outdated } = await store.read((tx) =>
          loadCharacter(tx, place),
        );
        assert.deepEqual([ledger.changes.length, sheet, outdated], [4, null, false]);
        assert.match(fault, /^RangeError: a bug\n.*foldLedger/s);
        const roster = membersOf(await store.read((tx) => tx.summaries(place.join)));
        assert.deepEqual(roster.map((member) => !!member.fault).sort(), [false, true]);
        await store.write((tx) => startEvent(tx, place.join, 2, {}));
        await store.write((tx) => eraseCharacter(tx, place));
        await table.referee.sync();
        assert.equal((await store.read((tx) => tx.folded(place))).fault, undefined);
      },
    );
  },

  async an_action_that_the_fold_fails_on_is_refused_and_leaves_the_sheet(world) {
    const { player } = await open(world);
    await withBug(
      ({ kind }) => kind === "adjust",
      () => assert.rejects(player.record(WOUND), /a bug/),
    );
    const { sheet, ledger } = await player.phone.store.read((tx) =>
      loadCharacter(tx, player.place),
    );
    assert.deepEqual([sheet.pools.hp.current, ledger.unsent], [3, []]);
  },

  async what_a_limit_refused_leaves_by_itself_once_the_character_is_approved(world) {
    const [phone, character] = [world.players[0], newId()];
    await phone.record({ join: LOCAL, character }, CREATE);
    const { code } = await join(phone.link(), world.game.invitation_code, { character });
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
