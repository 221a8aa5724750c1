// What must hold once the network is sound and every phone has synced.

import assert from "node:assert/strict";
import { request } from "../../pwa/src/exchange/sync/access";
import { type Change, KINDS } from "../../pwa/src/rules/changes";
import { foldGame } from "../../pwa/src/rules/game";
import { foldReviewed as fold } from "../../pwa/src/rules/review";
import type { Join } from "../../pwa/src/store/join";
import { GAME, LOCAL, WITHDRAWN } from "../../pwa/src/store/ledger";
import { liveCodes } from "./moves/access";
import type { Phone, World } from "./world";

const byId = (changes: Change[]) => Object.fromEntries(changes.map((c) => [c.id, c]));
const plain = (value: unknown) => JSON.parse(JSON.stringify(value));

/** A phone is only ever shut out for a reason. */
async function checkRefusal(world: World, phone: Phone, join: Join, log: Change[]) {
  const who = `${phone.name} is ${join.refused} on ${join.id}`;
  if (join.refused === "revoked") return assert(world.revoked.has(phone), who);
  if (join.refused === "erased") return assert(world.erased.has(join.character), who);
  const held = (await phone.ledgers(join.id)).flatMap(({ changes }) => changes);
  const known = [join.code, ...held.map(({ data }) => data.code)];
  // An invitation lets a character in as long as the server has never heard of it.
  if (!log.some(({ character }) => character === join.character)) {
    known.push(phone.invitations.get(join.character));
  }
  const opens = liveCodes(log).filter(({ character, data }) =>
    join.character
      ? data.grants === "invitation" || character === join.character
      : data.grants === "referee",
  );
  assert(!opens.some(({ data }) => known.includes(data.code)), `${who}, yet holds a good code`);
}

export async function checkRefusals(world: World): Promise<void> {
  const log = world.ask("changes");
  for (const phone of world.phones) {
    for (const join of await phone.joins()) {
      if (join.refused) await checkRefusal(world, phone, join, log);
    }
  }
}

/** Whatever happened, a phone still has all that was made on it, erased characters aside. */
async function checkKept(world: World, phone: Phone) {
  const held: Change[] = [];
  for (const join of [LOCAL, ...(await phone.joins()).map(({ id }) => id)]) {
    for (const { changes, newer = [], rejected } of await phone.ledgers(join)) {
      held.push(...changes, ...newer, ...rejected.map(({ change }) => change));
      for (const { change, code } of rejected) {
        assert(
          world.doubtful.has(change.id) || code === WITHDRAWN,
          `${change.id} of ${phone.name} was rejected: ${code}`,
        );
      }
    }
  }
  const kept = byId(held);
  for (const change of phone.made.filter(({ character }) => !world.erased.has(character))) {
    assert.deepEqual(kept[change.id], change, `${phone.name} lost ${change.id}`);
  }
}

/** The join holds exactly what the server has for it, and folds it as Python does. */
async function checkReplica(world: World, phone: Phone, join: Join, log: Change[]) {
  const who = `${phone.name} on ${join.id}`;
  const ledgers = await phone.ledgers(join.id);
  const held = byId(ledgers.flatMap(({ changes }) => changes));
  const visible = ({ character, kind }: Change) =>
    !join.character || ([null, join.character].includes(character) && !KINDS[kind].private);
  // Blanks keep cursors valid: phones keep the tombstone alone.
  const kept = ({ character, kind }: Change) => kind === "erase" || !world.erased.has(character);
  const stored = byId(log.filter(visible).filter(kept));
  for (const id of Object.keys({ ...held, ...stored })) {
    assert(stored[id], `${who} holds ${id}, which the server lacks`);
    assert.deepEqual(held[id], stored[id], `${who} lacks the server's ${id}`);
  }
  assert.deepEqual(
    ledgers.flatMap(({ unsent }) => unsent),
    [],
    `${who} has unsent changes`,
  );

  const { settings, grimoire } = foldGame(ledgers.find((l) => l.character === GAME).changes);
  const sheets = ledgers.flatMap(
    ({ changes }) => fold(changes, settings, world.now, false, grimoire) ?? [],
  );
  const { characters } = await (await request(phone.link(), join.id, "characters")).json();
  // Review needs the hidden entries, which only a referee's phone holds.
  const shared = ({ copies: _, details: __, review, ...sheet }) =>
    join.character ? sheet : { ...sheet, review };
  assert.deepEqual(plain(byId(sheets.map(shared))), byId(characters.map(shared)));
}

export async function checkReplicas(world: World): Promise<void> {
  assert(!world.seen["server failure"], "the server answered with a 500");
  const log = world.ask("changes");
  for (const phone of world.phones) {
    await checkKept(world, phone);
    for (const join of await phone.joins()) {
      if (!join.refused) await checkReplica(world, phone, join, log);
    }
  }
}
