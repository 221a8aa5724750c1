// The fold. Mirrors `besace_rules/sheet.py`, whose random histories it must reproduce.

import { undone, unowed } from "./actions";
import { Bag } from "./bag";
import { byReferee, type Change, type Entry, type Fields, KINDS, ofKind } from "./changes";
import { derive } from "./characteristics";
import { type Condition, type Status, statusOf } from "./conditions";
import { type CurrentEvent, currentEvent, isEarlier, unseen, wasOver } from "./events";
import { Belongings, type Grimoire, NO_GRIMOIRE } from "./grimoire";
import { inOrder } from "./history";
import { type Bonus, bonusesOf, gains, holding, modified, type Reserve } from "./modifiers";
import { type History, type Part, Replay } from "./replay";
import { charged, type Request, Requests, totalPrice } from "./requests";
import { DANGERS, type Danger, POOLS, type Pool, type Settings } from "./tables";
import { valuesOf } from "./values";

export type { Status };

export interface Ability {
  id: string;
  name: string;
  /** `refill` is a moment, "never", or the game's own word. */
  uses?: { current: number; max: number; refill: string };
}

export interface Sheet extends Fields {
  id: string;
  /** With its bonuses. */
  grapple: number;
  pools: Record<Pool, { current: number; max: number }>;
  conditions: Condition[];
  /** This event's rolls and effects that were resisted or have ended. */
  past: Condition[];
  status: Status;
  paused: boolean;
  approved: boolean;
  archived: boolean;
  present: boolean;
  event: number;
  /** Fields whose value is a referee's edit. */
  refereed: string[];
  about: string;
  abilities: Ability[];
  items: (Ability & { quantity: number })[];
  /** What each gift took from the bag or added. */
  gifts: Record<string, number>;
  /** The definitions that it holds itself, and not from the game. Python's sheet has none. */
  copies: Pick<Grimoire, "entries" | "counters">;
  /** By id, what referees keep of its registration. Python's sheet has none either. */
  details: Belongings["details"];
  /** Whether it is a crew member's own copy of a monster. */
  monster: boolean;
  counters: { id: string; name: string; current: number; max: number | null }[];
  /** Those with no danger. */
  effects: Condition[];
  bonuses: Bonus[];
  reserves: Reserve[];
  /** The resistances, with their bonuses. */
  scores: Record<Danger, number>;
  /** By pool or "counter.<id>", when today's spends come back. */
  refills: Record<string, number | undefined>;
  requests: { id: string; entry: string; name: string; price: number; state: Request["state"] }[];
  /** The levels of the counters that requests are paid in, before their prices. */
  funds: Record<string, number>;
  /** By event. */
  awards: Record<number, number | undefined>;
  /** Whether a referee has sent this new character back. */
  returned: boolean;
  /** The dead character that it comes after. */
  follows: string | null;
}

/** What earlier events left open, and no referee saw: what carries over, and what does not. */
function unseenBefore(history: History, live: Change[], event: CurrentEvent): [string[], string[]] {
  const { conditions } = new Replay(history, event.at).run((change) => {
    const over = wasOver(change, event) || !KINDS[change.kind].per_event;
    return over && !history.skipped.has(change.id) ? "play" : "skip";
  });
  return unseen(conditions.dead ? [] : conditions.open(), live, event);
}

const table = <K extends string, V>(keys: K[], value: (key: K) => V) =>
  Object.fromEntries(keys.map((key) => [key, value(key)])) as Record<K, V>;

/** All that is known before the replay, or null until the character's `create` arrives. */
export function prepare(changes: Change[], settings: Settings, solo: boolean, grimoire: Grimoire) {
  const ordered = inOrder(changes);
  const creates = ofKind(ordered, "create");
  const create = creates.find(byReferee) ?? creates[0];
  if (!create) return null;
  const skipped = undone(ordered);
  const live = skipped.size ? ordered.filter((change) => !skipped.has(change.id)) : ordered;
  const requests = new Requests(create, live);
  const start = settings.starting_xp + (create.data.carried ?? 0);
  const belongings = new Belongings(live, grimoire, solo, requests.approved, start);
  const spared = unowed(live);
  const bag = new Bag(ordered, (id) => skipped.has(id) || spared.has(id), belongings);
  const abilities = belongings.entries.filter(({ item }) => !item);
  const held = [...new Map([...abilities, ...bag.entries].map((each) => [each.id, each])).values()];
  const passives = bonusesOf(
    held.flatMap((each) => (each.lasts === "passive" ? [[null, each]] : [])),
  );
  const history: History = {
    ...{ ordered, skipped, belongings, passives, settings, solo },
    unowed: spared,
    values: valuesOf(create, live, settings, requests.approved),
  };

  const event = currentEvent(live);
  const [carried, behind] = event ? unseenBefore(history, live, event) : [[], []];
  const kept = new Set(event?.data.keep.concat(carried));
  const partOf = (change: Change): Part => {
    const { id, kind, data } = change;
    if (skipped.has(id) || kind === "event") return "skip";
    if (!isEarlier(change, event)) return "play";
    if (kept.has(id) || (kind === "apply" && data.condition)) return "keep";
    return kind === "adjust" && data.absorb ? "armour" : "skip";
  };
  const charges = new Map(
    belongings.counters.map((each) => [
      each.id,
      charged(requests.all, each, event?.data.number ?? 1),
    ]),
  );
  return { history, live, abilities, bag, event, carried, behind, partOf, requests, charges };
}

export function sheetOf(
  { history, abilities, bag, event, requests, charges }: NonNullable<ReturnType<typeof prepare>>,
  { conditions, pools: gauges, present, archived }: Replay,
  now: number,
): Sheet {
  const { belongings, passives, settings } = history;
  const { create, fields, approved, heads } = history.values;
  const open = conditions.open();
  const running = holding(open, now);
  const bonuses = passives.concat(bonusesOf(running));
  const sizes = derive(fields, settings);
  const pools = table(POOLS, (pool) => {
    const max = modified(pool, sizes[pool], bonuses);
    return { current: gauges.level(pool, max), max };
  });
  const withUses = ({ id, name, uses }: Entry): Ability => {
    if (!uses) return { id, name };
    const { max, refill, period = refill } = uses;
    return { id, name, uses: { current: gauges.level(`uses.${id}`, max), max, refill: period } };
  };
  const counters = belongings.counters.map(({ id, name, max }) => {
    const [key, own, capped] = [
      `counter.${id}`,
      belongings.size(id) ?? max ?? 0,
      max !== undefined,
    ];
    const size = capped ? modified(key, own, bonuses) : own;
    return { id, name, current: gauges.level(key, size, capped), max: capped ? size : null };
  });
  return {
    id: create.character ?? "",
    ...fields,
    ...{ pools, approved, archived, present, bonuses },
    grapple: modified("grapple", sizes.grapple, bonuses),
    conditions: open.filter((c) => c.danger || c.lethal),
    past: [...conditions.all.values()].filter((c) => c.ended),
    status: conditions.dead ? "dead" : statusOf(open, pools.hp.current, now),
    paused: conditions.paused && !conditions.dead,
    event: event?.data.number ?? 1,
    refereed: [...heads].filter(([, all]) => all.at(-1)?.role === "referee").map(([name]) => name),
    about: belongings.about,
    abilities: abilities.map(withUses),
    items: bag.entries.map((each) => ({
      ...withUses(each),
      quantity: bag.quantities.get(each.id) ?? 0,
    })),
    gifts: Object.fromEntries(bag.gifts),
    details: belongings.details,
    copies: belongings.copies(abilities.concat(bag.entries)),
    monster: "monster" in create.data,
    counters: counters.map((each) => ({
      ...each,
      current: Math.max(0, each.current - totalPrice(charges.get(each.id) ?? [])),
    })),
    effects: open.filter((c) => !c.danger && !c.lethal),
    reserves: running.flatMap(([effect, entry]) =>
      [...gains(entry)].map(([of, max]) => ({
        effect,
        name: entry.name,
        of,
        current: gauges.level(`${effect} ${of}`, max),
        max,
      })),
    ),
    scores: table(DANGERS, (danger) => modified(danger, fields[danger], bonuses)),
    refills: gauges.refills,
    requests: requests.all.map(({ change: { id, data }, state }) => {
      return { id, entry: data.entry, name: data.name, price: data.price.amount, state };
    }),
    funds: Object.fromEntries(
      counters.flatMap(({ id, current }) => (charges.get(id)?.length ? [[id, current]] : [])),
    ),
    awards: Object.fromEntries(belongings.awards.map((award) => [award.event, award.amount])),
    returned: requests.objections.length > 0 && !approved,
    follows: create.data.follows ?? null,
  };
}

/**
 * One character's sheet at `now`, or null until its `create` arrives. `review.ts` adds what is for
 * referees. A `solo` sheet belongs to no game: its player confirms deaths. The game's `grimoire`
 * defines its abilities, items and counters.
 */
export function fold(
  changes: Change[],
  settings: Settings,
  now: number,
  solo = false,
  grimoire = NO_GRIMOIRE,
): Sheet | null {
  const prepared = prepare(changes, settings, solo, grimoire);
  return prepared && sheetOf(prepared, new Replay(prepared.history, now).run(prepared.partOf), now);
}
