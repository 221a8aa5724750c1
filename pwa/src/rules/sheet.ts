// The fold. Mirrors `besace_rules/sheet.py`, whose random histories it must reproduce.

import type { Change, Fields } from "./changes";
import { byReferee, KINDS, ofKind } from "./changes";
import { derive } from "./characteristics";
import type { Condition } from "./conditions";
import { hasKilled } from "./conditions";
import type { CurrentEvent } from "./events";
import { currentEvent, isEarlier, unseen, wasOver } from "./events";
import type { Grimoire } from "./grimoire";
import { Belongings, NO_GRIMOIRE } from "./grimoire";
import { inOrder, undone } from "./history";
import type { Bonus, Reserve } from "./modifiers";
import { bonusesOf, gains, holding, modified } from "./modifiers";
import type { Watcher } from "./replay";
import { type History, Replay } from "./replay";
import type { Danger, Pool, Settings } from "./tables";
import { DANGERS, POOLS } from "./tables";
import { valuesOf } from "./values";

export type Status = "well" | "unconscious" | "dying" | "dead_unconfirmed" | "dead";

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
  abilities: { id: string; name: string }[];
  counters: { id: string; name: string; current: number; max: number | null }[];
  /** Those with no danger. */
  effects: Condition[];
  bonuses: Bonus[];
  reserves: Reserve[];
  /** The resistances, with their bonuses. */
  scores: Record<Danger, number>;
  /** By pool or "counter.<id>", when today's spends come back. */
  refills: Record<string, number | undefined>;
}

/** A living character's status at `now`. */
export function statusOf(conditions: Condition[], hp: number, now: number): Status {
  if (conditions.some((c) => hasKilled(c, now))) return "dead_unconfirmed";
  return conditions.some((c) => c.lethal) ? "dying" : hp ? "well" : "unconscious";
}

/** What earlier events left open, and no referee saw: what carries over, and what does not. */
function unseenBefore(history: History, live: Change[], event: CurrentEvent): [string[], string[]] {
  const { course } = new Replay(history, event.at, (change) => {
    const over = wasOver(change, event) || !KINDS[change.kind].per_event;
    return over && !history.skipped.has(change.id) ? "play" : "skip";
  });
  return unseen(course.dead ? [] : course.open(), live, event);
}

const play = (
  history: History,
  event: CurrentEvent | undefined,
  kept: Set<string>,
  now: number,
  watch?: Watcher,
) =>
  new Replay(
    history,
    now,
    (change) => {
      if (history.skipped.has(change.id) || change.kind === "event") return "skip";
      if (!isEarlier(change, event)) return "play";
      const besideARoll = change.kind === "apply" && change.data.condition;
      return kept.has(change.id) || besideARoll ? "keep" : "skip";
    },
    watch,
  );

const table = <K extends string, V>(keys: K[], value: (key: K) => V) =>
  Object.fromEntries(keys.map((key) => [key, value(key)])) as Record<K, V>;

/** The sheet, with the workings that led to it. */
export function work(
  changes: Change[],
  settings: Settings,
  now: number,
  solo: boolean,
  grimoire: Grimoire,
  watch?: Watcher,
) {
  const ordered = inOrder(changes);
  const creates = ofKind(ordered, "create");
  const create = creates.find(byReferee) ?? creates[0];
  if (!create) return null;
  const skipped = undone(ordered);
  const live = ordered.filter((change) => !skipped.has(change.id));
  const values = valuesOf(create, live, settings);
  const belongings = new Belongings(live, solo);
  const history = { ordered, skipped, values, belongings, settings, solo };

  const event = currentEvent(live);
  const [carried, behind] = event ? unseenBefore(history, live, event) : [[], []];
  const played = play(history, event, new Set(event?.data.keep.concat(carried)), now, watch);
  const { course, present, archived } = played;
  const { fields, approved, heads } = values;
  const sizes = derive(fields, settings);
  const pools = table(POOLS, (pool) => ({
    current: played.pools.level(pool, sizes[pool]),
    max: sizes[pool],
  }));
  const open = course.open();
  const bonuses = bonusesOf(open, now);

  const sheet: Sheet = {
    id: create.character ?? "",
    ...fields,
    ...{ pools, approved, archived, present, bonuses },
    grapple: modified("grapple", sizes.grapple, bonuses),
    conditions: open.filter((c) => c.danger || c.lethal),
    past: [...course.conditions.values()].filter((c) => c.ended),
    status: course.dead ? "dead" : statusOf(open, pools.hp.current, now),
    paused: course.paused && !course.dead,
    event: event?.data.number ?? 1,
    refereed: [...heads].filter(([, all]) => all.at(-1)?.role === "referee").map(([name]) => name),
    about: belongings.about,
    abilities: belongings.entries(grimoire).map(({ id, name }) => ({ id, name })),
    counters: belongings.counters(grimoire).map(({ id, name, max }) => {
      const [size, capped] = [belongings.size(id) ?? max ?? 0, max !== undefined];
      return {
        id,
        name,
        current: played.pools.level(`counter.${id}`, size, capped),
        max: capped ? size : null,
      };
    }),
    effects: open.filter((c) => !c.danger && !c.lethal),
    reserves: holding(open, now).flatMap(([effect, entry]) =>
      [...gains(entry)].map(([of, max]) => ({
        effect,
        name: entry.name,
        of,
        current: played.pools.level(`${effect} ${of}`, max),
        max,
      })),
    ),
    scores: table(DANGERS, (danger) => modified(danger, fields[danger], bonuses)),
    refills: played.pools.refills,
  };
  return { sheet, history, live, event, played, carried, behind };
}

/**
 * One character's sheet at `now`, or null until its `create` arrives. `review.ts` adds what is for
 * referees. A `solo` sheet belongs to no game: its player confirms deaths. The game's `grimoire`
 * only names the abilities and the counters.
 */
export const fold = (
  changes: Change[],
  settings: Settings,
  now: number,
  solo = false,
  grimoire = NO_GRIMOIRE,
): Sheet | null => work(changes, settings, now, solo, grimoire)?.sheet ?? null;
