// The roster as lists see it: the stored sheets, without their ledgers.

import { hasKilled } from "../../../rules/conditions";
import type { Place } from "../../../store/ledger";
import type { ListedSheet, Summary } from "../../../store/summary";
import { matcher, plain } from "../../../words/search";

export interface Member
  extends ListedSheet,
    Pick<Summary, keyof Place | "review" | "news" | "playerNews" | "fault"> {
  /** Name, player and group as the search compares them. */
  key: string;
  /** The gifts that it took and that others also have. They count in `review`. */
  surplus?: { gift: string; others: string[] }[];
}

export const byName = (a: Member, b: Member): number =>
  (a.key === b.key ? a.character < b.character : a.key < b.key) ? -1 : 1;

export function membersOf(summaries: Summary[]): Member[] {
  const members: Member[] = [];
  for (const { sheet, join, character, review, news, playerNews, fault } of summaries) {
    if (!sheet) continue;
    const key = plain(`${sheet.name}\n${sheet.player}\n${sheet.group}`);
    members.push({ ...sheet, join, character, review, news, playerNews, fault, key });
  }
  return members.sort(byName);
}

/** Those whose name, player or group hold every word typed, in any order. */
export function search<T extends { key: string }>(members: T[], query: string): T[] {
  if (!query) return members;
  const matches = matcher(query);
  return members.filter(({ key }) => matches(key));
}

/** Whom the gate still waits for. */
export const isExpected = ({ archived, status, present }: Member): boolean =>
  !archived && status !== "dead" && !present;

/** How many items wait in review, deaths included. Archiving a character puts its items away. */
export function toReview({ archived, review, conditions }: Member, now: number): number {
  if (archived) return 0;
  return review + conditions.filter((c) => hasKilled(c, now)).length;
}

export const characterAddress = ({ character }: Place): string => `/referee/character/${character}`;
