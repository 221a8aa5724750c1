// Referees set prices, answer and award. Players ask. No point is ever free, or lost, unseen.
import assert from "node:assert/strict";
import { definitionDrafts } from "../../../pwa/src/app/grimoire";
import { answering, refunding, requesting, requestsOf } from "../../../pwa/src/app/requests";
import { Actions } from "../../../pwa/src/app/undo";
import { syncJoin } from "../../../pwa/src/exchange/sync/engine";
import { type Change, ofKind } from "../../../pwa/src/rules/changes";
import { foldGame } from "../../../pwa/src/rules/game";
import { liveChanges } from "../../../pwa/src/rules/history";
import { foldReviewed } from "../../../pwa/src/rules/review";
import { gameOf } from "../../../pwa/src/store/ledger";
import type { Chapter, World } from "../world";
import { onSheet } from "./grimoire";

/** It comes before the XP of the other moves, so the starting XP goes to it. */
const POINTS = { id: "points00", name: "XP", refill: "never", referee_only: true } as const;
const [START, AWARD] = [5, 2];
const ENTRIES = {
  fencing0: { name: "Escrime" },
  riposte0: { name: "Riposte", requires: [[{ entry: "fencing0" }]] },
  training: { name: "Entraînement", raises: [{ of: "poison", by: 1 }] },
};

async function setPrices(world: World) {
  const { phone, join } = await world.someJoin(world.referees);
  if (!join) return;
  const { chance } = world;
  const place = gameOf({ join: join.id });
  const { changes } = await phone.store.read((tx) => tx.ledger(place));
  const price = () => ({ counter: POINTS.id, amount: 1 + chance.below(3) });
  await phone.record(
    place,
    ...definitionDrafts("counter", POINTS.id, POINTS, changes),
    ...Object.entries(ENTRIES).map(([id, entry]) => ({
      kind: "put",
      data: { field: `entry.${id}`, value: { ...entry, price: price() } },
    })),
    { kind: "set", data: { field: "starting_xp", value: START } },
    { kind: "set", data: { field: "instant_requests", value: chance.oneIn(2) } },
  );
  await phone.attempt((link) => syncJoin(link, join.id));
  return `${phone.name} sets the prices`;
}

const ask = onSheet("players", (play, { chance }) => {
  const entry = chance.pick(play.game.grimoire.entries);
  return entry ? requesting(play, entry) : [];
});

const withdraw = onSheet("players", (play, { chance }) => {
  const request = chance.pick(requestsOf(play).all);
  return request ? new Actions(play.ledger.changes, false).undoDrafts(request.change) : [];
});

const answer = onSheet("referees", (play, { chance }) => {
  const request = chance.pick(requestsOf(play).all);
  if (request?.state === "approved") return chance.oneIn(3) ? refunding(play, request) : [];
  return request ? [answering(request, { approved: !chance.oneIn(3) })] : [];
});

const award = onSheet("referees", () => {
  const value = { event: 1, counter: POINTS.id, name: POINTS.name, amount: AWARD };
  return [{ kind: "put", data: { field: "award.event-0001", value } }];
});

async function sync(world: World) {
  const { phone, join } = await world.someJoin();
  if (join) await phone.attempt((link) => syncJoin(link, join.id));
  return join && `${phone.name} syncs`;
}

function checkSheet(world: World, changes: Change[], { settings, grimoire }) {
  const sheet = foldReviewed(changes, settings, world.now, false, grimoire);
  if (!sheet || grimoire.experience !== POINTS.id) return;
  const live = liveChanges(changes);
  const seen = new Set(sheet.review.flatMap((item) => item.changes));
  for (const { data } of ofKind(live, "settle")) seen.add(data.change);
  const awarded = live.some(({ data }) => data.field === "award.event-0001");
  const funds = settings.starting_xp + (awarded ? AWARD : 0);
  const cost = (...states) =>
    sheet.requests.reduce((sum, each) => sum + (states.includes(each.state) ? each.price : 0), 0);
  const left = sheet.counters.find(({ id }) => id === POINTS.id).current;
  assert.equal(left, Math.max(0, funds - cost("pending", "approved")), "points were lost or free");
  if (cost("approved") > funds) {
    assert(
      sheet.requests.some(({ id }) => seen.has(id)),
      "a debt went unseen",
    );
    world.count("debt in review");
  }
  for (const { id, entry, state } of sheet.requests) {
    if (state === "pending") assert(seen.has(id), `the request ${id} waits unseen`);
    const known = sheet.abilities.some((each) => each.id === entry);
    const paid = sheet.requests.some((each) => each.entry === entry && each.state === "approved");
    assert.equal(known, paid && entry !== "training", `${entry} is free, or paid for nothing`);
    world.count(`request ${state}`);
  }
}

export const season: Chapter = {
  moves: [
    { weight: 1, play: setPrices },
    { weight: 5, play: ask },
    { weight: 1, play: withdraw },
    { weight: 5, play: answer },
    { weight: 1, play: award },
    { weight: 3, play: sync },
  ],
  async check(world) {
    const log: Change[] = world.ask("changes");
    const game = foldGame(log.filter(({ character }) => !character));
    for (const character of new Set(world.growing ? log.flatMap((c) => c.character ?? []) : []))
      checkSheet(
        world,
        log.filter((change) => change.character === character),
        game,
      );
  },
};
