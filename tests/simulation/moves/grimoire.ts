// Referees write a grimoire and grant it. Players cast, take offers and move their counters.
import assert from "node:assert/strict";
import { receiving, rolling, using } from "../../../pwa/src/app/abilities";
import { entriesOf, moving } from "../../../pwa/src/app/amounts";
import { loadCharacter, type Play, playOf } from "../../../pwa/src/app/character";
import { definitionDrafts, knowing, sizing, storeEntry } from "../../../pwa/src/app/grimoire";
import { Actions } from "../../../pwa/src/app/undo";
import { Collector } from "../../../pwa/src/exchange/handover/frames";
import { offerCode, readOffer } from "../../../pwa/src/exchange/offers";
import { undone } from "../../../pwa/src/rules/actions";
import { type Change, type Entry, KINDS, ofKind } from "../../../pwa/src/rules/changes";
import type { Counter } from "../../../pwa/src/rules/grimoire";
import { inOrder } from "../../../pwa/src/rules/history";
import { rollData } from "../../../pwa/src/rules/resistances";
import { gameOf } from "../../../pwa/src/store/ledger";
import { rollDie } from "../../../pwa/src/store/random";
import type { Chapter, World } from "../world";

const COUNTERS: Counter[] = [
  { id: "faith000", name: "Foi", max: 2, refill: "daily", referee_only: false },
  { id: "xp000000", name: "XP", refill: "never", referee_only: true },
];
const [FAITH, XP] = COUNTERS.map(({ id }) => ({ of: "counter", counter: id }) as const);
const ENTRIES: (Entry & { hidden?: true })[] = [
  {
    ...{ id: "bark0000", name: "Écorce", length: { unit: "ms", amount: 3_600_000 } },
    ...{ costs: [{ of: "mp", amount: 2 }], modifiers: [{ of: "hp", by: 3 }] },
  },
  {
    ...{ id: "heal0000", name: "Soin", target: "other", costs: [{ ...FAITH, amount: 1 }] },
    modifiers: [
      { of: "hp", by: 2 },
      { ...XP, by: 1 },
    ],
  },
  {
    ...{ id: "wine0000", name: "Vin du duc", danger: "poison", lethal: true, hidden: true },
    ...{ costs: [{ ...XP, amount: 1 }], modifiers: [{ of: "mp", by: -1 }] },
  },
];

/** A move by one of those phones, on a sheet that it holds. */
export const onSheet =
  (role: "players" | "referees", drafts: (play: Play, world: World) => unknown[]) =>
  async (world: World) => {
    const { phone, join } = await world.someJoin(world[role]);
    const ledger = join && world.chance.pick(await phone.ledgers(join.id));
    const play = ledger && playOf(await phone.store.read((tx) => loadCharacter(tx, ledger)));
    if (!play) return;
    const made = await phone.record(ledger, ...drafts(play, world));
    for (const { kind } of made) world.count(`grimoire ${kind}`);
    return `${phone.name} writes ${made.map(({ kind, id }) => `${kind} ${id}`).join(", ")}`;
  };

async function write(world: World) {
  const { phone, join } = await world.someJoin(world.referees);
  if (!join) return;
  const place = gameOf({ join: join.id });
  const seen = () => phone.store.read(async (tx) => (await tx.ledger(place)).changes);
  const before = await seen();
  await phone.record(
    place,
    ...COUNTERS.flatMap((c) => definitionDrafts("counter", c.id, c, before)),
  );
  const entry = world.chance.pick(ENTRIES);
  await phone.store.write((tx) => storeEntry(tx, join.id, entry.id, entry, before));
  const held = new Set([...before, ...phone.made].map(({ id }) => id));
  phone.made.push(...(await seen()).filter(({ id }) => !held.has(id)));
  return `${phone.name} writes ${entry.name}`;
}

const grant = onSheet("referees", (play, { chance }) => [
  knowing(chance.pick(ENTRIES), !chance.oneIn(5)),
  sizing(chance.pick(COUNTERS), chance.below(4)),
  ...moving(play, XP, 2),
]);

const cast = onSheet("players", (play, { chance }) =>
  using(play, chance.pick(entriesOf(play)) ?? ENTRIES[0]),
);

const count = onSheet("players", (play, { chance }) =>
  moving(play, chance.pick([FAITH, XP, { of: "hp" }]), chance.pick([-2, -1, 1])),
);

const takeOffer = onSheet("players", (play, { chance }) => {
  const { code } = offerCode(chance.pick(ENTRIES), COUNTERS, { source: "Une coupe" });
  const { entry, source } = readOffer(new Collector().add(code).payload);
  if (!entry.danger) return receiving(play, entry, { source });
  const exposure = { danger: entry.danger, score: play.sheet.scores[entry.danger] };
  return rolling(
    play,
    rollData(exposure, [rollDie(), rollDie()], 1, play.game.settings),
    entry,
    source,
  );
});

const takeBack = onSheet("players", ({ ledger }, { chance }) => {
  const use = chance.pick(ofKind(ledger.changes, "use"));
  const actions = new Actions(ledger.changes, false);
  return use ? [...actions.undoDrafts(use), ...actions.redoDrafts(use)] : [];
});

export const grimoire: Chapter = {
  moves: [write, grant, cast, count, takeOffer, takeBack].map((play) => ({ weight: 1, play })),
  async check(world) {
    const log: Change[] = world.ask("changes");
    const skipped = undone(inOrder(log));
    for (const change of log) {
      const { id, kind, role, data } = change;
      const moved = kind === "count" && role === "player" && data.counter === XP.counter;
      assert(!moved, `a player moved a referees-only counter by ${id}`);
      const [first] = log.filter(
        (each) => each.id === change.action && !KINDS[each.kind].permanent,
      );
      const apart = first && !KINDS[kind].permanent && skipped.has(first.id) !== skipped.has(id);
      assert(!apart, `${id} is not undone with the rest of its action`);
    }
  },
};
