// Phones that still run release b120ff7 meet whatever the history wrote.
import assert from "node:assert/strict";
import * as released from "../../compatibility/v1/client.js";
import type { Chapter, World } from "../world";
import { liveCodes } from "./access";

/** It joins, takes the whole log, folds each ledger as it stores it, and opens its own export. */
export async function releasedPhone(world: World, name: string, code: string) {
  const store = new released.Store(name, () => world.now);
  const link = { ...world.referees[0].link(), store };
  const { id } = await released.join(link, code);
  await released.syncJoin(link, id);
  const file = Buffer.from(JSON.stringify(await store.read(released.exportBackup)));
  const { ledgers } = released.readBackup(file);
  assert(ledgers, `${name} refuses its own export`);
  return { id, link, store, ledgers };
}

async function check(world: World) {
  if (!world.chance.oneIn(4)) return;
  const log = world.ask("changes");
  const { ledgers } = await releasedPhone(world, "old-referee", world.ask("codes").referee_code);
  assert.equal(ledgers.flatMap(({ changes }) => changes).length, log.length);
  const own = liveCodes(log).find(({ character }) => character);
  if (own) await releasedPhone(world, "old-player", own.data.code);
  world.count("released phone");
}

export const releasedPhones: Chapter = { moves: [], check };
