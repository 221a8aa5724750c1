// Referees hand out items. Players brew, give, take, find tags, and undo any of it.
import assert from "node:assert/strict";
import { using } from "../../../pwa/src/app/abilities";
import { moving } from "../../../pwa/src/app/amounts";
import type { Play } from "../../../pwa/src/app/character";
import { giving, itemOf, taking } from "../../../pwa/src/app/items";
import { Actions } from "../../../pwa/src/app/undo";
import { offerCode, readOffer } from "../../../pwa/src/exchange/offers";
import { type Change, type Entry, ofKind } from "../../../pwa/src/rules/changes";
import { liveChanges } from "../../../pwa/src/rules/history";
import { foldReviewed } from "../../../pwa/src/rules/review";
import { DEFAULT_SETTINGS } from "../../../pwa/src/rules/tables";
import { withSurplus } from "../../../pwa/src/screens/referee/review/surplus";
import { membersOf } from "../../../pwa/src/screens/referee/roster/members";
import type { Chapter, World } from "../world";
import { onSheet } from "./grimoire";

const SAGE: Entry = { id: "sage0000", name: "Sauge", item: "kept" };
const VIAL: Entry = { id: "vial0000", name: "Fiole", item: "used_up" };
const BREW: Entry = {
  ...{ id: "brew0000", name: "Décoction", costs: [{ of: "item", entry: SAGE.id, amount: 2 }] },
  modifiers: [{ of: "item", entry: VIAL.id, name: VIAL.name, by: 1 }],
};

/** The payloads of the gifts shown so far. Anyone may have seen them. */
const shown = new WeakMap<World, string[]>();

const grant = onSheet("referees", (play, { chance }) =>
  moving(play, { of: "item", entry: SAGE.id, name: SAGE.name }, chance.pick([-2, 3, 5, 8])),
);

const use = onSheet("players", (play, { chance }) => using(play, chance.pick([BREW, BREW, VIAL])));

const give = onSheet("players", (play: Play, world) => {
  const entry = itemOf(play, world.chance.pick([SAGE, SAGE, VIAL]).id);
  const drafts = entry ? giving(play, entry, 1 + world.chance.below(3)) : [];
  for (const { data } of drafts) {
    const gift = { by: "companion", serial: data.gift, quantity: -data.by } as const;
    shown.set(world, [...(shown.get(world) ?? []), offerCode(entry, [], gift).payload]);
  }
  return drafts;
});

const take = onSheet("players", (play, world) => {
  const tag = offerCode(SAGE, [], { serial: `tag0000${world.chance.below(3)}`, quantity: 2 });
  const payload = world.chance.pick([tag.payload, ...(shown.get(world) ?? []).slice(-3)]);
  return taking(play, readOffer(payload));
});

/** Everyone around scans the same gift. */
async function crowd(world: World) {
  const payload = shown.get(world)?.at(-1);
  const scan = onSheet("players", (play) => taking(play, readOffer(payload)));
  return payload && [await scan(world), await scan(world), await scan(world)].join("; ");
}

const rewrite = ({ ledger, referee }: Play, { chance }: World) => {
  const all = ofKind(ledger.changes, "item");
  const gift = chance.oneIn(2) && all.findLast(({ data }) => data.gift && data.by < 0);
  const change = gift || chance.pick(all);
  const actions = new Actions(ledger.changes, referee);
  return change ? [...actions.undoDrafts(change), ...actions.redoDrafts(change)] : [];
};

const accept = onSheet("referees", ({ ledger }, { chance }) => {
  const taken = chance.pick(
    ofKind(ledger.changes, "item").filter((c) => c.data.gift && c.data.by > 0),
  );
  return taken && chance.oneIn(3) ? [{ kind: "settle", data: { change: taken.id } }] : [];
});

const sum = (changes: Change<"item">[]) => changes.reduce((total, { data }) => total + data.by, 0);

const isGiver = (changes: Change[], gift: string) =>
  ofKind(changes, "item").some(({ data }) => data.gift === gift && data.by < 0);

/** Not undone, and neither a second scan nor a scan of one's own gift. */
const counted = (changes: Change[]) =>
  ofKind(liveChanges(changes), "item").filter(({ data: { by, gift, once = gift } }, index, all) => {
    const first = all.findIndex(({ data }) => data.by > 0 && (data.gift ?? data.once) === once);
    return !once || by < 0 || (first === index && !isGiver(changes, once));
  });

async function check(world: World) {
  const log: Change[] = world.ask("changes");
  const [{ store }] = world.referees;
  const summaries = await store.read(async (tx) => tx.summaries((await tx.joins())[0].id));
  const roster = withSurplus(membersOf(summaries));
  const own = ({ character }) => log.filter((change) => change.character === character);

  for (const member of roster) {
    const { review } = foldReviewed(own(member), DEFAULT_SETTINGS, world.now);
    for (const { id, name } of [SAGE, VIAL]) {
      const moves = counted(own(member)).filter(({ data }) => data.entry === id);
      const held = member.items.find((each) => each.id === id)?.quantity ?? 0;
      assert(held >= sum(moves), `${member.character} lost some ${name}`);
      if (held === sum(moves)) continue;
      world.count("item spent twice");
      const listed = review.some(
        ({ kind, changes: [first] }) => kind === "overspent" && moves.some((c) => c.id === first),
      );
      assert(listed, `${member.character} spent more ${name} than it had, unseen`);
    }
  }

  const moves = roster.flatMap((member) => counted(own(member)));
  const accepted = roster.flatMap((member) => ofKind(liveChanges(own(member)), "settle"));
  for (const gift of new Set(moves.flatMap(({ data }) => data.gift ?? []))) {
    const isIt = ({ data }: Change<"item">) => data.gift === gift;
    const taken = moves.filter(
      (c) => isIt(c) && c.data.by > 0 && !accepted.some(({ data }) => data.change === c.id),
    );
    // A giver that the server lacks, or has erased, is taken at its word.
    const known = roster.some((member) => isGiver(own(member), gift));
    const given = known
      ? -sum(moves.filter((c) => isIt(c) && c.data.by < 0))
      : sum(taken.slice(0, 1));
    const listed = roster.some(({ surplus }) => surplus?.some((each) => each.gift === gift));
    assert.equal(listed, sum(taken) > given, `review is wrong about the gift ${gift}`);
    if (listed) world.count(given ? "gift taken twice" : "gift taken and taken back");
  }
}

export const items: Chapter = {
  moves: [grant, use, give, give, take, crowd, crowd, accept]
    .concat(onSheet("players", rewrite), onSheet("referees", rewrite))
    .map((play) => ({ weight: 1, play })),
  check,
};
