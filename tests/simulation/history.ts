// One seeded history: a game opens, chance plays it, the network recovers, and the verdict falls.
import assert from "node:assert/strict";
import { join } from "../../pwa/src/exchange/sync/access";
import { syncJoin } from "../../pwa/src/exchange/sync/engine";
import { access, typeCode, useInvitation } from "./moves/access";
import { catchingUp } from "./moves/catchup";
import { erasing } from "./moves/erasure";
import { backUp, faults } from "./moves/faults";
import { fights } from "./moves/fights";
import { grimoire } from "./moves/grimoire";
import { handover } from "./moves/handover";
import { items } from "./moves/items";
import { createCharacter, newCode, playing } from "./moves/play";
import { season } from "./moves/season";
import { checkStoredSheets } from "./sheets";
import { checkRefusals, checkReplicas } from "./verdict";
import type { Chapter, World } from "./world";

const CHAPTERS: Chapter[] = [playing, access, faults, handover, catchingUp, erasing, items, season];
const MOVES = 120;

async function deliverAll(world: World): Promise<void> {
  for (let flight = world.network.flights[0]; flight; flight = world.network.flights[0]) {
    await flight.land(flight.response ?? world.serve(flight.message));
  }
}

/** Everyone syncs over a sound network, until a whole round adds nothing to the server. */
export async function settle(world: World): Promise<void> {
  await deliverAll(world);
  for (let round = 0; round < 10; round++) {
    const before = world.ask("changes").length;
    for (const phone of world.phones) {
      for (const chapter of CHAPTERS) await chapter.settle?.(world, phone);
      for (const { id } of await phone.joins()) await phone.attempt((link) => syncJoin(link, id));
    }
    if (world.ask("changes").length === before) return;
  }
  assert.fail("the phones never stop sending");
}

/** Those who were shut out get a new code: referees from the host, players from a referee. */
async function readmit(world: World): Promise<void> {
  const shutOut = async (phone) => (await phone.joins()).filter(({ refused }) => refused);
  for (let again = true; again; ) {
    again = false;
    for (const phone of world.referees) {
      if (!(await shutOut(phone)).length) continue;
      await join(phone.link(), world.ask("codes").referee_code);
      await settle(world);
      again = true;
    }
  }
  const [referee] = world.referees;
  const [{ id }] = await referee.joins();
  for (const phone of world.players) {
    for (const { character } of await shutOut(phone)) {
      if (world.erased.has(character) || world.chance.oneIn(4)) continue;
      const code = newCode();
      await referee.record({ join: id, character }, { kind: "code", data: { code } });
      await syncJoin(referee.link(), id);
      await join(phone.link(), code);
    }
  }
  await settle(world);
}

export async function playHistory(world: World, moves: string[]): Promise<void> {
  const { chance } = world;
  if (chance.oneIn(4)) world.proxyLimit = 5;
  // The oldest backup knows no device at all.
  await backUp(world);
  for (const phone of world.referees) await join(phone.link(), world.game.referee_code);
  await createCharacter(world);
  await useInvitation(world);
  await settle(world);
  await typeCode(world);

  const played = CHAPTERS.filter(
    (chapter) => chapter !== items && chapter !== season && (chapter !== erasing || world.erasing),
  );
  // Gifts cross only if they are frequent, which would crowd out the rest in every history.
  if (world.trading) played.push(...Array(15).fill(items));
  if (world.growing) played.push(...Array(20).fill(season));
  if (world.fighting) played.push(grimoire, grimoire, ...Array(8).fill(fights));
  const all = played.flatMap((chapter) => chapter.moves);
  while (moves.length < MOVES) {
    world.now += chance.pick([5, 50, 400, 20_000]);
    const move = await chance.weighted(all).play(world);
    if (move) moves.push(move);
    if (move && moves.length % 5 === 0)
      await checkStoredSheets(world.phones[(moves.length / 5) % 5]);
  }

  await settle(world);
  await checkRefusals(world);
  await readmit(world);
  await checkReplicas(world);
  for (const chapter of CHAPTERS.concat(world.fighting ? [grimoire, fights] : []))
    await chapter.check?.(world);
}
