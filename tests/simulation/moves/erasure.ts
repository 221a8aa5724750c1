// Referees erase characters, while old files, codes and backups keep offering them again.
import assert from "node:assert/strict";
import { exportBackup, importBackup, readBackup } from "../../../pwa/src/exchange/backup";
import { eraseCharacter } from "../../../pwa/src/exchange/erasure";
import type { Change } from "../../../pwa/src/rules/changes";
import { emptyLedger, isErased } from "../../../pwa/src/store/ledger";
import type { Chapter, Phone, World } from "../world";

const files = new WeakMap<Phone, Buffer>();

export const exported = async ({ store }: Pick<Phone, "store">) =>
  Buffer.from(await (await store.read(exportBackup)).arrayBuffer());

export const isBlank = ({ id, kind, data }: Change) => kind === "undo" && data.change === id;

async function erase(world: World) {
  const { phone, join } = await world.someJoin(world.referees);
  const ledger = join && world.chance.pick(await phone.ledgers(join.id));
  // Most histories keep all their characters, for the other chapters' sake.
  if (!ledger?.character || isErased(ledger) || world.chance.oneIn(2)) return;
  await phone.store.write((tx) => eraseCharacter(tx, ledger));
  world.erased.add(ledger.character);
  world.count("erased");
  return `${phone.name} erases ${ledger.character}`;
}

/** A phone makes its file or, later, opens it again. */
async function useFile(world: World) {
  const phone = world.chance.pick(world.phones);
  const file = files.get(phone);
  if (!file) {
    files.set(phone, await exported(phone));
    return `${phone.name} exports its data`;
  }
  const backup = await readBackup(file);
  assert(backup.ledgers, `${phone.name} refuses its own export`);
  await phone.store.write((tx) => importBackup(tx, backup));
  world.count("old file");
  return `${phone.name} imports its old file`;
}

async function check(world: World) {
  const log: Change[] = world.ask("changes");
  const tombstones = log.filter(({ kind }) => kind === "erase").map(({ character }) => character);
  assert.deepEqual(tombstones.sort(), [...world.erased].sort());
  const left = log.filter((c) => world.erased.has(c.character) && c.kind !== "erase");
  assert(left.every(isBlank), "the server keeps something of an erased character");
  for (const phone of world.phones) {
    for (const join of await phone.joins()) {
      if (join.refused === "erased") world.count("player told");
      else assert(!world.erased.has(join.character), `${phone.name} plays an erased character`);
      for (const { stamp, ...ledger } of await phone.ledgers(join.id)) {
        if (!world.erased.has(ledger.character)) continue;
        assert(isErased(ledger), `${phone.name} keeps the erased ${ledger.character}`);
        assert.deepEqual({ ...ledger, changes: [] }, emptyLedger(ledger));
      }
    }
  }
}

export const erasing: Chapter = {
  moves: [
    { weight: 1, play: erase },
    { weight: 2, play: useFile },
  ],
  check,
};
