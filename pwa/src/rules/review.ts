// What a referee must look at. Mirrors `besace_rules/review.py`.

import { byReferee, type Change, type Kind, ofKind } from "./changes";
import { type Course, isDue } from "./conditions";
import { type CurrentEvent, isEarlier } from "./events";
import { NO_GRIMOIRE } from "./grimoire";
import { item, type ReviewItem } from "./history";
import { Watch } from "./oddities";
import { type History, Replay } from "./replay";
import type { Sheet } from "./sheet";
import { work } from "./sheet";
import type { Settings } from "./tables";

type Event = CurrentEvent | undefined;

/** A `settle` dismisses any other item. These take a decision. */
const DECIDED = ["approval", "conflict", "stray_play", "death", "late_cure", "secret"];

function unsettled(items: ReviewItem[], live: Change[]): ReviewItem[] {
  const settled = new Set(ofKind(live, "settle").map((c) => c.data.change));
  return items.filter(({ kind, changes: [id] }) => DECIDED.includes(kind) || !settled.has(id));
}

function undoneByPlayer<K extends Kind>({ ordered, skipped }: History, event: Event, kind: K) {
  return ofKind(skipped.size ? ordered : [], kind).flatMap((change) => {
    const undo = skipped.get(change.id);
    // What carried over from an earlier event can still be undone in this one.
    return undo &&
      !byReferee(undo) &&
      !(event && undo.at <= event.at && isEarlier(change as Change, event))
      ? [{ change, undo }]
      : [];
  });
}

const print = ({ at, data }: Change<"roll">) =>
  [at, data.danger, data.dice, data.outcome, data.lethal].join();

/** Less those that were restored: a redo is a copy with the same time. */
function cancelledRolls(history: History, event: Event, live: Change[]): ReviewItem[] {
  const cancelled = undoneByPlayer(history, event, "roll");
  const standing = new Set(ofKind(cancelled.length ? live : [], "roll").map(print));
  return cancelled
    .filter(({ change }) => !standing.has(print(change)))
    .map(({ change, undo }) => item("cancelled_roll", undo.id, change.id));
}

/** Wounds that a player took back only after the bleed-out behind them had run out. */
function cancelledWounds(history: History, event: Event, played: Replay): ReviewItem[] {
  const late = undoneByPlayer(history, event, "adjust").filter(
    ({ change, undo }) => undo.at >= change.at + (change.data.bleed_out_ms ?? Infinity),
  );
  if (!late.length) return [];
  const back = new Set(late.map(({ change }) => change.id));
  const { course } = new Replay(history, 0, (change) => {
    const gone = history.skipped.has(change.id) && !back.has(change.id);
    return gone || change.kind === "event" || isEarlier(change, event) ? "skip" : "play";
  });
  // A redo puts the same death back on the sheet, under another id.
  const standing = new Set(
    [...played.course.conditions.values()].filter((c) => c.lethal && !c.danger).map((c) => c.start),
  );
  const death = course
    .lethal()
    .filter((c) => !c.danger && !standing.has(c.start))
    .reduce((first, c) => Math.min(first, c.deadline ?? first), Infinity);
  return late
    .filter(({ change, undo }) => change.at < death && death <= undo.at)
    .map(({ change, undo }) => item("cancelled_wound", undo.id, change.id));
}

/** Play dated after the event's start, from a phone that had not heard of it. */
function strayPlay(live: Change[], event: CurrentEvent | undefined): ReviewItem[] {
  if (!event) return [];
  const kept = new Set(event.data.keep);
  const [first, ...rest] = live
    .filter((change) => change.at > event.at && isEarlier(change, event))
    .map(({ id }) => id)
    .filter((id) => !event.recounted.has(id) && !kept.has(id));
  return first ? [{ kind: "stray_play", changes: [first, ...rest] }] : [];
}

/** A confirmed death whose cause turns out to have been cured, or has been ruled otherwise. */
function doubtfulDeath({ verdict, course }: Replay): ReviewItem[] {
  const cause = course.conditions.get(verdict?.data.condition ?? "");
  return verdict && course.dead && cause && cause.ended !== "fatal"
    ? [item("doubtful_death", verdict.id, cause.id)]
    : [];
}

function conditionReview(course: Course, now: number): ReviewItem[] {
  const items: ReviewItem[] = [];
  for (const c of course.conditions.values()) {
    if (!c.ended && c.lethal) {
      if (c.late_cure) items.push(item("late_cure", c.id, c.late_cure));
      else if (isDue(c, now)) items.push(item("death", c.id));
    }
    if (c.steps.length && c.effect?.secret && c.nature === null) items.push(item("secret", c.id));
  }
  return items;
}

/** The whole of Python's `fold`. Apart from `sheet.ts`, so that the first screen does without. */
export function foldReviewed(
  changes: Change[],
  settings: Settings,
  now: number,
  solo = false,
  grimoire = NO_GRIMOIRE,
): (Sheet & { review: ReviewItem[] }) | null {
  const watch = new Watch(settings);
  const done = work(changes, settings, now, solo, grimoire, watch);
  if (!done || solo) return done && { ...done.sheet, review: [] };
  const { sheet, history, live, event, played, carried, behind } = done;
  const lasting = new Set(sheet.conditions.filter((c) => !c.lethal).map(({ id }) => id));
  const items = history.values.review.concat(
    history.belongings.review,
    played.overspent,
    cancelledRolls(history, event, live),
    cancelledWounds(history, event, played),
    watch.items,
    carried.filter((id) => lasting.has(id)).map((id) => item("carried_over", id)),
    behind.map((id) => item("left_behind", id)),
    strayPlay(live, event),
    doubtfulDeath(played),
    conditionReview(played.course, now),
  );
  return { ...sheet, review: unsettled(items, live) };
}
