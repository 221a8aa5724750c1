// Which event a character is in, and what follows it there. Mirrors `besace_rules/events.py`.
import { actionOf, type Change, compare, KINDS, ofKind } from "./changes";
import { type Condition, effectOf, isDue } from "./conditions";

/** The change that started the event, and referees' decisions on what counts in it. */
export type CurrentEvent = Change<"event"> & {
  recounted: Map<string, boolean>;
  /** The first start of each event, this one's last. */
  starts: Change<"event">[];
};

/** Undefined during a character's first event. */
export function currentEvent(live: Change[]): CurrentEvent | undefined {
  const firsts = new Map<number, Change<"event">>();
  for (const change of ofKind(live, "event")) {
    const first = firsts.get(change.data.number);
    if (!first) firsts.set(change.data.number, change);
    // Its action goes on with lists too long for one change.
    else if (actionOf(first) === actionOf(change)) {
      const keep = first.data.keep.concat(change.data.keep);
      firsts.set(change.data.number, { ...first, data: { ...first.data, keep } });
    }
  }
  const starts = [...firsts.values()].sort((a, b) => a.data.number - b.data.number);
  const start = starts.at(-1);
  if (!start) return undefined;
  const decisions = ofKind(live, "recount")
    .filter(({ data }) => data.number === start.data.number)
    .flatMap(({ data }) => data.changes.map((id) => [id, data.counts] as const));
  return { ...start, starts, recounted: new Map(decisions) };
}

function precedes(change: Change, start: Change<"event">): boolean {
  if (!KINDS[change.kind].per_event || ("lasting" in change.data && change.data.lasting))
    return false;
  const played = (change.data as { event?: number }).event;
  return played ? played < start.data.number : compare(change, start) < 0;
}

/** Whether the change was played in an event before the current one. */
export const isEarlier = (change: Change, event: CurrentEvent | undefined): boolean =>
  !!event && precedes(change, event) && !event.recounted.get(change.id);

/** Whether it was played in an earlier event, and dated before this one's start too. */
export const wasOver = (change: Change, event: CurrentEvent): boolean =>
  precedes(change, event) && change.at <= event.at;

/** Of what earlier play left open and no start listed: what carries over, and what does not. */
export function unseen(
  open: Condition[],
  live: Change[],
  event: CurrentEvent,
): [string[], string[]] {
  const listed = new Set([
    ...event.starts.flatMap(({ data }) => data.keep),
    ...ofKind(live, "event").flatMap(({ data }) => data.leave ?? []),
    ...ofKind(live, "recount").flatMap(({ data }) => (data.counts ? [] : data.changes)),
  ]);
  const changes = new Map(live.map((change) => [change.id, change]));
  const [carried, behind]: [string[], string[]] = [[], []];
  for (const c of open) {
    const cause = changes.get(c.id);
    const start = cause && !listed.has(c.id) && event.starts.find((each) => precedes(cause, each));
    if (!start) continue;
    const certain = !!start.data.leave;
    if (c.lethal ? certain || isDue(c, start.at) : certain && effectOf(c)?.carried_over)
      carried.push(c.id);
    else if ((certain || start.id === event.id) && !event.recounted.has(c.id)) behind.push(c.id);
  }
  return [carried, behind];
}
