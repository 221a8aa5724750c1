// Players and referees wound, parry and end fights, each on a sheet that may be out of date.
import assert from "node:assert/strict";
import { named, using } from "../../../pwa/src/app/abilities";
import { armourIn, entriesOf, moving } from "../../../pwa/src/app/amounts";
import type { Play } from "../../../pwa/src/app/character";
import { discharging } from "../../../pwa/src/app/effects";
import { definitionDrafts, knowing } from "../../../pwa/src/app/grimoire";
import { marking } from "../../../pwa/src/app/moments";
import { Actions } from "../../../pwa/src/app/undo";
import { type Change, type Entry, ofKind } from "../../../pwa/src/rules/changes";
import { foldGame } from "../../../pwa/src/rules/game";
import { inOrder, liveChanges } from "../../../pwa/src/rules/history";
import { fold } from "../../../pwa/src/rules/sheet";
import { gameOf } from "../../../pwa/src/store/ledger";
import type { Chapter, World } from "../world";
import { onSheet } from "./grimoire";

const MAIL = {
  id: "mail0000",
  name: "Cotte",
  max: 3,
  refill: "fight",
  referee_only: false,
  lost_first: true,
};
const PARRY: Entry = {
  id: "parry000",
  name: "Parade",
  uses: { max: 2, refill: "fight" },
  charges: 2,
};

/** By refill, what its author's sheet had, whether spent or full. */
const meant = new Map<string, { armour: boolean; uses: boolean }>();

async function write(world: World) {
  const { phone, join } = await world.someJoin(world.referees);
  if (!join) return;
  const drafts = [
    ...definitionDrafts("counter", MAIL.id, MAIL, []),
    ...definitionDrafts("entry", PARRY.id, PARRY, []),
  ];
  await phone.record(gameOf({ join: join.id }), ...drafts);
  return `${phone.name} writes ${MAIL.name} and ${PARRY.name}`;
}

const wound = (play: Play, { chance }: World) => moving(play, { of: "hp" }, -1 - chance.below(2));

const knowsParry = (play: Play) => entriesOf(play).some(({ id }) => id === PARRY.id);

function parry(play: Play) {
  const [running] = play.sheet.reserves.filter(({ of }) => of === "charges");
  return running ? discharging(play, running.effect) : knowsParry(play) ? using(play, PARRY) : [];
}

function endFight(play: Play) {
  const [first, ...rest] = marking(play, { moment: "fight" });
  const refill = named(play, first);
  meant.set(refill.fixed.id, { armour: armourIn(play).length > 0, uses: knowsParry(play) });
  return [refill, ...rest];
}

function rewrite({ ledger, referee }: Play, { chance }: World) {
  const change = chance.pick(ledger.changes.filter(({ kind }) => /refill|adjust|use/.test(kind)));
  const actions = new Actions(ledger.changes, referee);
  return change ? [...actions.undoDrafts(change), ...actions.redoDrafts(change)] : [];
}

/** The same fights with a pencil: what is left, and each wound as the plain one that got through. */
function byHand(changes: Change[], world: World) {
  let [armour, uses] = [MAIL.max, PARRY.uses.max];
  const through = new Map<string, object>();
  for (const { id, kind, data } of liveChanges(inOrder(changes))) {
    if (meant.get(id)?.armour) armour = MAIL.max;
    if (meant.get(id)?.uses) uses = PARRY.uses.max;
    if (kind === "count" && data.of === "uses") uses = Math.max(0, uses + data.by);
    if (kind !== "adjust" || !data.absorb?.some(({ counter }) => counter)) continue;
    const taken = Math.min(armour, -data.by);
    armour -= taken;
    world.count(data.by + taken ? "wound through armour" : "wound on armour");
    through.set(id, {
      ...data,
      by: data.by + taken,
      absorb: data.absorb.filter((each) => !each.counter),
    });
  }
  return { armour, uses, plain: changes.map((c) => ({ ...c, data: through.get(c.id) ?? c.data })) };
}

async function check(world: World) {
  const log: Change[] = world.ask("changes");
  const { settings, grimoire } = foldGame(log.filter(({ character }) => !character));
  for (const character of new Set(ofKind(log, "create").map((change) => change.character))) {
    const own = log.filter((change) => change.character === character);
    // A new event refills everything by itself, and so does the morning.
    const now = Math.max(...own.map(({ at }) => at));
    const spends = own.flatMap(({ data }) => [data, ...(data.absorb ?? [])]);
    if (ofKind(own, "event").length || spends.some(({ until }) => until <= now)) continue;
    const { armour, uses, plain } = byHand(own, world);
    const [sheet, expected] = [own, plain].map((each) =>
      fold(each, settings, now, false, grimoire),
    );
    const left = [
      sheet.counters.find(({ id }) => id === MAIL.id)?.current ?? armour,
      sheet.abilities.find(({ id }) => id === PARRY.id)?.uses.current ?? uses,
      sheet.pools.hp.current,
    ];
    assert.deepEqual(
      left,
      [armour, uses, expected.pools.hp.current],
      `${character} is not as its authors meant`,
    );
  }
}

export const fights: Chapter = {
  moves: [
    write,
    onSheet("referees", () => [knowing(PARRY)]),
    ...(["players", "referees"] as const).flatMap((role) =>
      [wound, wound, parry, parry, endFight, rewrite].map((move) => onSheet(role, move)),
    ),
  ].map((play) => ({ weight: 1, play })),
  check,
};
