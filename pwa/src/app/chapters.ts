// A character's past, by event.
import { byReferee, type Change, KINDS, ofKind, splitField } from "../rules/changes";
import { effectOf } from "../rules/conditions";
import type { Award } from "../rules/grimoire";
import { liveChanges, standing } from "../rules/history";
import { CHARACTERISTICS, DANGERS } from "../rules/tables";
import type { Play } from "./character";
import { requestsOf } from "./requests";

export type Part = "gained" | "learnt" | "marked";

export interface Chapter extends Record<Part, Change[]> {
  event: number;
  present: boolean;
}

const TRAITS: string[] = [...CHARACTERISTICS, ...DANGERS];

/** Tells which part of the history a change belongs to, if any. */
function sorter(play: Play, live: Change[]): (change: Change) => Part | false {
  const bought = new Set<Change>(requestsOf(play).approved.map(({ change }) => change));
  const awards = new Set(
    [...standing(ofKind(live, "put").filter(byReferee)).values()].map((all) => all.at(-1)),
  );
  const ruled = new Map(ofKind(live, "override").map(({ data }) => [data.condition, data]));
  return (change) => {
    const { kind, data } = change;
    if (bought.has(change)) return "learnt";
    if (kind === "roll") {
      const { outcome, lethal } = ruled.get(change.id) ?? data;
      return (lethal || !!effectOf({ danger: data.danger, outcome })?.carried_over) && "marked";
    }
    if (kind === "item")
      return data.by > 0 && (byReferee(change) || !!data.gift || !!data.once) && "gained";
    if (!byReferee(change)) return false;
    if (kind === "count") return !!data.lasting && data.of === "counter" && !data.max && "gained";
    if (kind === "set") return TRAITS.includes(data.field) && "learnt";
    if (kind !== "put") return (kind === "death" || kind === "disclose") && "marked";
    const [family] = splitField(data.field);
    return family === "knows" ? "learnt" : family === "award" && awards.has(change) && "gained";
  };
}

/** The latest event first. */
export function chaptersOf(play: Play): Chapter[] {
  const live = liveChanges(play.ledger.changes);
  const partOf = sorter(play, live);
  // A character's own count starts at 1, whichever event it was made in.
  const first = (ofKind(live, "event")[0]?.data.number ?? play.game.event + 1) - 1 || 1;
  const chapters = new Map<number, Chapter>();
  const chapter = (event: number) => {
    const found = chapters.get(event) ?? {
      event,
      present: false,
      gained: [],
      learnt: [],
      marked: [],
    };
    chapters.set(event, found);
    return found;
  };
  let current = first;
  for (const change of live) {
    const { kind, data } = change;
    if (kind === "event") current = chapter(Math.max(current, data.number)).event;
    const named = kind === "put" ? (data.value as Award | null)?.event : undefined;
    const played = KINDS[kind].per_event && "event" in data && data.event;
    const [event, part] = [named ?? Math.max(first, played || current), partOf(change)];
    if (kind === "checkin") chapter(event).present = data.present;
    else if (part) chapter(event)[part].push(change);
  }
  chapter(current);
  return [...chapters.values()].sort((a, b) => b.event - a.event);
}
