// Which changes were played in an earlier event. Mirrors `besace_rules/events.py`.
import { type Change, KINDS, ofKind } from "./changes";
import { compare, type ReviewItem } from "./history";

/** The change that started the event, and referees' decisions on what counts in it. */
type CurrentEvent = Change<"event"> & { recounted: Map<string, boolean> };

/** Undefined during a character's first event. */
export function currentEvent(live: Change[]): CurrentEvent | undefined {
  const [start] = ofKind(live, "event").sort((a, b) => b.data.number - a.data.number);
  if (!start) return undefined;
  const decisions = ofKind(live, "recount")
    .filter(({ data }) => data.number === start.data.number)
    .flatMap(({ data }) => data.changes.map((id) => [id, data.counts] as const));
  return { ...start, recounted: new Map(decisions) };
}

/** Whether the change was played in an event before the current one. */
export function isEarlier(change: Change, event: CurrentEvent | undefined): boolean {
  if (!event || !KINDS[change.kind].per_event || event.recounted.get(change.id)) return false;
  const played = (change.data as { event?: number }).event;
  return played ? played < event.data.number : compare(change, event) < 0;
}

/** Play dated after the event's start, from a phone that had not heard of it. */
export function strayPlay(live: Change[], event: CurrentEvent | undefined): ReviewItem[] {
  if (!event) return [];
  const [first, ...rest] = live
    .filter((change) => change.at > event.at && isEarlier(change, event))
    .map(({ id }) => id)
    .filter((id) => !event.recounted.has(id) && !event.data.keep.includes(id));
  return first ? [{ kind: "stray_play", changes: [first, ...rest] }] : [];
}
