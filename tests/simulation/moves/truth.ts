// Late curses, approvals and odd changes, and the promise that none of them is lost unseen.
import assert from "node:assert/strict";
import { byReferee, type Change, type Draft, ofKind } from "../../../pwa/src/rules/changes";
import { liveChanges } from "../../../pwa/src/rules/history";
import { rollData } from "../../../pwa/src/rules/resistances";
import { foldReviewed as fold } from "../../../pwa/src/rules/review";
import { DANGERS, DEFAULT_SETTINGS } from "../../../pwa/src/rules/tables";
import { carryOver, startEvent, startOf } from "../../../pwa/src/screens/referee/event/advance";
import { rollDie } from "../../../pwa/src/store/random";
import type { Chapter, World } from "../world";

const FOR_EVER = { unit: "permanent", amount: 0 } as const;

async function someSheet(world: World, phones = world.phones) {
  const { phone, join } = await world.someJoin(phones);
  const ledger = join && world.chance.pick(await phone.ledgers(join.id));
  const sheet = ledger && fold(ledger.changes, DEFAULT_SETTINGS, world.now);
  return { phone, ledger, sheet };
}

async function strike(world: World) {
  const { phone, ledger, sheet } = await someSheet(world);
  if (!sheet) return;
  const danger = world.chance.pick(["curse", ...DANGERS]);
  const roll = rollData({ danger, score: sheet.scores[danger] }, [6, 5], 1, DEFAULT_SETTINGS);
  const length = roll.length ?? world.chance.pick([FOR_EVER, { unit: "ms", amount: 3_600_000 }]);
  const [{ id }] = await phone.record(ledger, { kind: "roll", data: { ...roll, length } });
  return `${phone.name} takes the ${danger} ${id}`;
}

async function meddle(world: World) {
  const { phone, ledger, sheet } = await someSheet(world, world.players);
  const condition = sheet && world.chance.pick(sheet.conditions)?.id;
  if (!condition) return;
  const drafts: Draft[] = [
    { kind: "shift", data: { condition, start: 0 } },
    { kind: "adjust", data: { pool: "saves", by: -1, until: 0, condition } },
    { kind: "undo", data: { change: condition } },
  ];
  const [{ kind }] = await phone.record(ledger, world.chance.pick(drafts));
  return `${phone.name} meddles with ${condition}: ${kind}`;
}

async function editAndApprove(world: World) {
  const { phone, ledger, sheet } = await someSheet(world, world.referees);
  if (!sheet) return;
  const { name, physique, endurance } = sheet;
  const fields = { name, physique, endurance, mental: rollDie() };
  const [set] = await phone.record(ledger, {
    kind: "set",
    data: { field: "mental", value: fields.mental },
  });
  const replaces = [...ofKind(ledger.changes, "set"), set].map(({ id }) => id);
  if (!sheet.approved) await phone.record(ledger, { kind: "approve", data: { fields, replaces } });
  return `${phone.name} sets mental by ${set.id}`;
}

async function nextEvent(world: World) {
  const { phone, join } = await world.someJoin(world.referees);
  if (!join) return;
  await phone.store.write(async (tx) => {
    await startEvent(tx, join.id, 2, {});
    const start = await startOf(tx, join.id, 2);
    if (start) await carryOver(tx, join.id, 2, start);
  });
  return `${phone.name} starts event 2, or carries over into it`;
}

function checkSheet(world: World, changes: Change[]) {
  const sheet = fold(changes, DEFAULT_SETTINGS, world.now);
  if (!sheet) return;
  const live = liveChanges(changes);
  const reviewed = new Set(sheet.review.flatMap((item) => item.changes));
  const rulings = changes.filter(byReferee);
  const decided = new Set([
    ...ofKind(rulings, "undo").map(({ data }) => data.change),
    ...ofKind(rulings, "event").flatMap(({ data }) => data.leave ?? []),
    ...ofKind(rulings, "lift").map(({ data }) => data.condition),
    ...ofKind(rulings, "recount").flatMap(({ data }) => (data.counts ? [] : data.changes)),
  ]);
  // What a player's own changes did to it must be in review.
  const questioned = (id: string) =>
    changes.some((c) => c.data.condition === id && reviewed.has(c.id));
  const eventless = fold(
    changes.filter(({ kind }) => kind !== "event"),
    DEFAULT_SETTINGS,
    world.now,
  );

  for (const { id, data, at } of ofKind(changes, "roll")) {
    if (!data.length || data.lethal || decided.has(id)) continue;
    if (sheet.conditions.some((c) => c.id === id)) continue;
    // A referee's phone moves a countdown when its clock is corrected.
    const moved = ofKind(live, "shift").findLast((c) => byReferee(c) && c.data.condition === id);
    const start = moved?.data.start ?? at;
    const lapse = data.length.unit === "ms" ? start + data.length.amount : Infinity;
    const starts = ofKind(live, "event").map((start) => start.at);
    if (lapse <= Math.max(world.now, ...starts)) continue;
    // Its player ended it in an event that is now over, where it was for the referees to see.
    const ended = !eventless.conditions.some((c) => c.id === id);
    if (ended && starts.length && data.event === 1) continue;
    assert(reviewed.has(id) || questioned(id), `the ${data.danger} ${id} vanished unseen`);
    world.count("condition in review");
  }

  const edits = live.filter((c) => byReferee(c) && (c.kind === "set" || c.kind === "approve"));
  const replaced = new Set(edits.flatMap(({ data }) => data.replaces ?? []));
  for (const { id, data } of ofKind(edits, "set")) {
    if (replaced.has(id) || sheet[data.field] === data.value) continue;
    assert(reviewed.has(id), `the referee's ${data.field} of ${id} vanished unseen`);
    world.count("value in review");
  }
}

export const truth: Chapter = {
  moves: [
    { weight: 3, play: strike },
    { weight: 2, play: meddle },
    { weight: 5, play: editAndApprove },
    { weight: 1, play: nextEvent },
  ],
  async check(world) {
    const log: Change[] = world.ask("changes");
    for (const character of new Set(log.flatMap((change) => change.character ?? []))) {
      checkSheet(
        world,
        log.filter((change) => change.character === character),
      );
    }
  },
};
