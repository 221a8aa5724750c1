// Phones show each other bundles. Anyone may scan one, at any time, or forge another from it.

import assert from "node:assert/strict";
import { pack, SEAL_BYTES, unpack } from "../../../pwa/src/exchange/handover/bundle";
import { Collector, toFrames } from "../../../pwa/src/exchange/handover/frames";
import { accept, examine } from "../../../pwa/src/exchange/handover/incoming";
import { prepare, type Scope } from "../../../pwa/src/exchange/handover/outgoing";
import { Refusal } from "../../../pwa/src/exchange/handover/refusal";
import { isProvisional } from "../../../pwa/src/exchange/provisional";
import { gameOf, isErased, type Place, WITHDRAWN } from "../../../pwa/src/store/ledger";
import { newId } from "../../../pwa/src/store/random";
import type { Chapter, Phone, World } from "../world";
import { liveCodes } from "./access";

const FORGED = "forged";
const DAY = 86_400_000;

/** Every payload shown so far: a bystander may have filmed it. */
const filmed = new WeakMap<World, string[]>();

export async function show(phone: Phone, place: Place, scope: Scope) {
  const [join, ledger, game] = await phone.store.read((tx) =>
    Promise.all([tx.join(place.join), tx.ledger(place), tx.ledger(gameOf(place))]),
  );
  return prepare({ join, ledger, game, code: liveCodes(ledger.changes).at(-1) }, scope);
}

/** Through the frames, last first. Throws a `Refusal`. */
export async function scan(phone: Phone, payload: string, adopted: string[] = []) {
  const collector = new Collector();
  const progress = toFrames(payload).reverse().map(collector.add, collector);
  const delivery = await examine(phone.store, progress.at(-1).payload);
  await phone.store.write((tx) => accept(tx, delivery, adopted));
  return delivery;
}

/** The same seal over other changes. */
export async function altered(payload: string, alter): Promise<string> {
  const bundle = await unpack(payload.slice(SEAL_BYTES));
  return payload.slice(0, SEAL_BYTES) + (await pack({ ...bundle, changes: alter(bundle.changes) }));
}

/** Mostly by the phones that it is meant for. */
async function scanned(world: World, payload: string): Promise<string> {
  const told: string[] = [];
  for (const phone of world.phones.filter(() => world.chance.oneIn(2))) {
    try {
      const { relay, code } = await scan(phone, payload);
      world.count(relay ? "relayed" : code ? "given" : "taken on trust");
      told.push(`${phone.name} takes it`);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      assert.match(error.problem, /^(other|forReferee|withdrawn|erased)/);
    }
  }
  return told.join(", ");
}

async function showOne(world: World) {
  const { phone, join } = await world.someJoin();
  const ledger = join && world.chance.pick(await phone.ledgers(join.id));
  if (!ledger?.character || isErased(ledger)) return;
  const scopes: Scope[] = join.character ? ["unsent"] : ["ruling", "ruling", "unsent", "gift"];
  const scope = world.chance.pick([...scopes, "sheet"]);
  const { payload, changes } = await show(phone, ledger, scope);
  if (!changes.length) return;
  assert.doesNotMatch(JSON.stringify(await unpack(payload.slice(SEAL_BYTES))), /Cache un secret/);
  filmed.set(world, [...(filmed.get(world) ?? []), payload]);
  return `${phone.name} shows ${scope} of ${ledger.character}: ${await scanned(world, payload)}`;
}

async function scanAgain(world: World) {
  const payload = world.chance.pick(filmed.get(world) ?? []);
  return payload && `an old code is shown again: ${await scanned(world, payload)}`;
}

/** It keeps a real change's id, or takes a new one. */
async function forge(world: World) {
  const real = world.chance.pick(filmed.get(world) ?? []);
  if (!real) return;
  const payload = await altered(real, (changes) => {
    const model = changes.findLast(({ role, character }) => role === "referee" && character);
    const id = model && world.chance.oneIn(2) ? model.id : `r${newId()}`;
    const data = { field: "physique", value: 10, reason: FORGED };
    return [{ ...changes[0], id, action: undefined, role: "referee", kind: "set", data }];
  });
  return `a ruling is forged: ${await scanned(world, payload)}`;
}

export const handover: Chapter = {
  moves: [
    { weight: 6, play: showOne },
    { weight: 1, play: scanAgain },
    { weight: 1, play: forge },
  ],

  /** Time passes, so that refused seals are offered again. */
  async settle(world, phone) {
    const waiting = await phone.store.read((tx) => tx.waiting());
    if (waiting.some(({ rejected }) => rejected)) world.now += DAY;
  },

  async check(world) {
    const isForged = ({ data }) => data.reason === FORGED;
    assert.deepEqual(world.ask("changes").filter(isForged), []);
    for (const phone of world.phones) {
      const made = new Set(phone.made.map(({ id }) => id));
      for (const { id } of await phone.joins()) {
        const ledgers = await phone.ledgers(id);
        // Such a sheet rests on seals alone, and has never reached the server from this phone.
        if (ledgers.some(isProvisional)) continue;
        for (const { changes, rejected } of ledgers) {
          assert.deepEqual(changes.filter(isForged), [], `${phone.name} counts a forgery`);
          const own = rejected.filter((r) => r.code === WITHDRAWN && made.has(r.change.id));
          assert.deepEqual(own, [], `${phone.name} withdrew its own work`);
        }
      }
    }
  },
};
