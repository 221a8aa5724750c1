// The roster as lists see it: summaries only, so that no character is folded.

import { hasKilled } from "../../../rules/conditions";
import { type Status, statusOf } from "../../../rules/sheet";
import { DEFAULT_SETTINGS } from "../../../rules/tables";
import type { Place } from "../../../store/ledger";
import type { Brief, Summary } from "../../../store/summary";
import { reviewOf } from "../../../store/summary";
import { matcher, plain } from "../../../words/search";

export interface Member extends Place, Brief {
  /** Name, player and group as the search compares them. */
  key: string;
}

export const byName = (a: Member, b: Member): number =>
  (a.key === b.key ? a.character < b.character : a.key < b.key) ? -1 : 1;

export function membersOf(summaries: Summary[], settings = DEFAULT_SETTINGS): Member[] {
  const members: Member[] = [];
  for (const { join, character, brief } of summaries) {
    if (!brief) continue;
    const key = plain(`${brief.name}\n${brief.player}\n${brief.group}`);
    const review = reviewOf(brief, settings);
    members.push(Object.assign(brief, { join, character, key, review }));
  }
  return members.sort(byName);
}

/** Those whose name, player or group hold every word typed, in any order. */
export function search<T extends { key: string }>(members: T[], query: string): T[] {
  if (!query) return members;
  const matches = matcher(query);
  return members.filter(({ key }) => matches(key));
}

export const memberStatus = ({ dead, conditions, hp }: Brief, now: number): Status =>
  dead ? "dead" : statusOf(conditions, hp, now);

/** Whom the gate still waits for. */
export const isExpected = ({ archived, dead, present }: Brief): boolean =>
  !archived && !dead && !present;

/** How many items wait in review, deaths included. Archiving a character puts its items away. */
export function toReview({ archived, dead, review, conditions }: Brief, now: number): number {
  if (archived) return 0;
  return dead ? review : review + conditions.filter((c) => hasKilled(c, now)).length;
}

export const characterAddress = ({ character }: Place): string => `/referee/character/${character}`;
