// What a referee must look at. Mirrors `besace_rules/review.py`.

import { actionOf, byReferee, type Change, type Kind, ofKind } from "./changes";
import { isDue } from "./conditions";
import type { ConditionTracker } from "./conditionTracker";
import { type CurrentEvent, isEarlier } from "./events";
import { NO_GRIMOIRE } from "./grimoire";
import { item, type ReviewItem } from "./history";
import { Oddities } from "./oddities";
import { type History, Replay } from "./replay";
import { type Account, requestReview } from "./requests";
import { prepare, type Sheet, sheetOf } from "./sheet";
import type { Settings } from "./tables";

type Event = CurrentEvent | undefined;

/** A `settle` dismisses any other item. These take a decision. */
const DECIDED = ["approval", "request", "conflict", "stray_play", "death", "late_cure", "secret"];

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

/** A forced use is listed only if none of its costs is, as when it is paid in HP. */
function overspent(short: Change[]): ReviewItem[] {
  const listed = new Set(short.filter(({ kind }) => kind !== "use").map(actionOf));
  return short
    .filter((change) => change.kind !== "use" || !listed.has(actionOf(change)))
    .map(({ id }) => item("overspent", id));
}

const cancelledRolls = (history: History, event: Event): ReviewItem[] =>
  undoneByPlayer(history, event, "roll").map(({ change, undo }) =>
    item("cancelled_roll", undo.id, change.id),
  );

/** One that passed at once may have been played. No answer keeps its player from undoing it. */
const cancelledPurchases = (history: History, event: Event): ReviewItem[] =>
  undoneByPlayer(history, event, "request").flatMap(({ change, undo }) =>
    change.data.instant ? item("cancelled_purchase", undo.id, change.id) : [],
  );

/** Wounds that a player took back only after the bleed-out behind them had run out. */
function cancelledWounds(history: History, event: Event, played: Replay): ReviewItem[] {
  const late = undoneByPlayer(history, event, "adjust").filter(
    ({ change, undo }) => undo.at >= change.at + (change.data.bleed_out_ms ?? Infinity),
  );
  if (!late.length) return [];
  const back = new Set(late.map(({ change }) => change.id));
  const { conditions } = new Replay(history, 0).run((change) => {
    const gone = history.skipped.has(change.id) && !back.has(change.id);
    return gone || change.kind === "event" || isEarlier(change, event) ? "skip" : "play";
  });
  // A bleed-out that is still on the sheet has not been escaped.
  const standing = new Set(
    [...played.conditions.all.values()].filter((c) => c.lethal && !c.danger).map((c) => c.start),
  );
  const death = conditions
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
  const listed = new Set(event.data.keep.concat(event.data.leave ?? []));
  const [first, ...rest] = live
    .filter((change) => change.at > event.at && isEarlier(change, event))
    .map(({ id }) => id)
    .filter((id) => !event.recounted.has(id) && !listed.has(id));
  return first ? [{ kind: "stray_play", changes: [first, ...rest] }] : [];
}

/** A confirmed death whose cause turns out to have been cured, or has been ruled otherwise. */
function doubtfulDeath({ verdict, conditions }: Replay): ReviewItem[] {
  const cause = conditions.all.get(verdict?.data.condition ?? "");
  return verdict && conditions.dead && cause && cause.ended !== "fatal"
    ? [item("doubtful_death", verdict.id, cause.id)]
    : [];
}

function conditionReview(conditions: ConditionTracker, now: number): ReviewItem[] {
  const items: ReviewItem[] = [];
  for (const c of conditions.all.values()) {
    if (!c.ended && c.lethal) {
      if (c.late_cure) items.push(item("late_cure", c.id, c.late_cure));
      else if (isDue(c, now)) items.push(item("death", c.id));
    }
    if (c.steps.length && c.effect?.secret && c.nature === null) items.push(item("secret", c.id));
  }
  return items;
}

/** The sheet and its review, from one pass: the whole of Python's `fold`. */
export function foldReviewed(
  changes: Change[],
  settings: Settings,
  now: number,
  solo = false,
  grimoire = NO_GRIMOIRE,
): (Sheet & { review: ReviewItem[] }) | null {
  const prepared = prepare(changes, settings, solo, grimoire);
  if (!prepared) return null;
  const { history, live, bag, event, carried, behind, partOf, requests, charges } = prepared;
  const played = new Replay(history, now);
  const oddities = new Oddities(history, played, grimoire);
  const sheet = sheetOf(prepared, played.run(partOf, oddities.observe), now);
  const lasting = new Set(played.conditions.open().flatMap((c) => (c.lethal ? [] : c.id)));
  const accounts = [...charges].flatMap(([id, each]): Account[] =>
    each.length ? [[sheet.funds[id] ?? 0, each]] : [],
  );
  const asked = history.values.review.filter(
    ({ kind }) => !(sheet.returned && kind === "approval"),
  );
  const items = asked.concat(
    requestReview(requests, accounts, sheet.approved),
    [...new Set(played.timeline.lost)].map((id) => item("lost_raise", id)),
    history.belongings.review,
    overspent(played.overspent.concat(bag.overspent)),
    cancelledRolls(history, event),
    cancelledPurchases(history, event),
    cancelledWounds(history, event, played),
    oddities.items,
    carried.filter((id) => lasting.has(id)).map((id) => item("carried_over", id)),
    behind.map((id) => item("left_behind", id)),
    strayPlay(live, event),
    doubtfulDeath(played),
    conditionReview(played.conditions, now),
  );
  return { ...sheet, review: solo ? [] : unsettled(items, live) };
}
