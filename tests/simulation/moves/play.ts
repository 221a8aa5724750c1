// Players and referees change sheets.
import { type Draft, ofKind } from "../../../pwa/src/rules/changes";
import { rollData } from "../../../pwa/src/rules/resistances";
import { fold } from "../../../pwa/src/rules/sheet";
import { DANGERS, DEFAULT_SETTINGS, POOLS } from "../../../pwa/src/rules/tables";
import { emptyLedger, GAME, isErased, type Ledger } from "../../../pwa/src/store/ledger";
import { newId, randomText, rollDie } from "../../../pwa/src/store/random";
import type { Chapter, World } from "../world";
import { grimoire } from "./grimoire";
import { truth } from "./truth";

export const CREATE: Draft = {
  kind: "create",
  data: { name: "Aliénor 🗡", physique: 3, endurance: 3, mental: 3 },
};

export const newCode = (length = 12) => randomText(length, "0123456789ABCDEFGHJKMNPQRSTVWXYZ");

export function somePlay({ chance }: World, { changes }: Ledger): Draft {
  const exposure = { danger: chance.pick(DANGERS), score: chance.below(5) };
  const roll = rollData(exposure, [rollDie(), rollDie()], rollDie(), DEFAULT_SETTINGS);
  const drafts: Draft[] = [
    { kind: "adjust", data: { pool: "hp", by: chance.below(5) - 3 } },
    { kind: "adjust", data: { pool: chance.pick(POOLS), by: -1 } },
    { kind: "roll", data: roll },
    { kind: "set", data: { field: chance.pick(["physique", "mental"]), value: rollDie() } },
    { kind: "pause", data: { paused: chance.oneIn(2) } },
    { kind: "undo", data: { change: chance.pick(changes)?.id ?? newId() } },
  ];
  return chance.pick(drafts);
}

export function someRuling(world: World, ledger: Ledger): Draft {
  const { chance } = world;
  if (ledger.character === GAME) {
    return { kind: "set", data: { field: "criticals", value: chance.oneIn(2) } };
  }
  const condition = chance.pick(ofKind(ledger.changes, "roll"))?.id ?? newId();
  const replaces = ofKind(ledger.changes, "set").map(({ id }) => id);
  const drafts: Draft[] = [
    { kind: "note", data: { text: "Cache un secret." } },
    { kind: "lift", data: { condition } },
    { kind: "approve", data: { fields: CREATE.data, replaces } },
    { kind: "event", data: { number: 2, keep: [] } },
  ];
  return chance.oneIn(2) ? chance.pick(drafts) : somePlay(world, ledger);
}

async function play(world: World) {
  const { phone, join } = await world.someJoin(world.players);
  if (!join) return;
  const place = { join: join.id, character: join.character };
  const ledger = await phone.store.read((tx) => tx.ledger(place));
  if (!fold(ledger.changes, DEFAULT_SETTINGS, world.now)) return;
  const [{ id, kind }] = await phone.record(place, somePlay(world, ledger));
  if (
    kind === "set" &&
    !phone.made.some((c) => c.kind === "create" && c.character === place.character)
  ) {
    world.doubtful.add(id);
  }
  return `${phone.name} plays ${kind} ${id}`;
}

async function rule(world: World) {
  const { phone, join } = await world.someJoin(world.referees);
  const ledger = join && world.chance.pick(await phone.ledgers(join.id));
  if (!ledger || isErased(ledger)) return;
  const [{ id, kind }] = await phone.record(ledger, someRuling(world, ledger));
  return `${phone.name} rules ${kind} ${id}`;
}

export async function createCharacter(world: World) {
  const { phone, join } = await world.someJoin(world.referees);
  if (!join) return;
  const place = emptyLedger({ join: join.id, character: newId() });
  await phone.record(place, CREATE, { kind: "code", data: { code: newCode() } });
  return `${phone.name} creates ${place.character}`;
}

async function breakTheLimits(world: World) {
  const { phone, join } = await world.someJoin(world.players);
  if (!join || join.refused === "erased") return;
  const place = { join: join.id, character: join.character };
  const [{ id }] = await phone.record(place, { kind: "adjust", data: { pool: "hp", by: -5000 } });
  world.doubtful.add(id);
  return `${phone.name} makes the invalid change ${id}`;
}

export const playing: Chapter = {
  moves: [
    { weight: 14, play },
    { weight: 10, play: rule },
    { weight: 1, play: createCharacter },
    { weight: 1, play: breakTheLimits },
    ...truth.moves,
    ...grimoire.moves,
  ],
  async check(world) {
    await truth.check(world);
    await grimoire.check(world);
  },
};
