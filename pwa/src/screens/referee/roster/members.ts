// The roster as lists see it: the stored sheets, without their ledgers.

import { hasKilled } from "../../../rules/conditions";
import type { Place } from "../../../store/ledger";
import type { ListedSheet, Summary } from "../../../store/summary";
import { matcher, plain } from "../../../words/search";

export interface Member
  extends ListedSheet,
    Pick<Summary, keyof Place | "review" | "news" | "playerNews" | "fault"> {
  /** Name, player, group, entries and items, as the search compares them. */
  key: string;
  /** The gifts that it took and that others also have. They count in `review`. */
  surplus?: { gift: string; others: string[] }[];
}

export const byName = (a: Member, b: Member): number =>
  (a.key === b.key ? a.character < b.character : a.key < b.key) ? -1 : 1;

export function membersOf(summaries: Summary[]): Member[] {
  const members: Member[] = [];
  // A game's characters share the same few entries.
  const names = new Map<string, string>();
  const plainName = (name: string) => names.get(name) ?? names.set(name, plain(name)).get(name);
  for (const { sheet, join, character, review, news, playerNews, fault } of summaries) {
    if (!sheet) continue;
    const own = plain(`${sheet.name}\n${sheet.player}\n${sheet.group}`);
    const held = [...sheet.abilities, ...sheet.items].map(({ name }) => name);
    // Once more with no spaces, for "ndiaye" and "jeanluc".
    const key = `${own}\n${own.replaceAll(" ", "")}\n${held.map(plainName).join("\n")}`;
    members.push({ ...sheet, join, character, review, news, playerNews, fault, key });
  }
  return members.sort(byName);
}

/** Those who hold every word typed, in any order. A name comes before an entry that they know. */
export function search<T extends { key: string }>(members: T[], query: string): T[] {
  if (!query) return members;
  const matches = matcher(query);
  const found = members.filter(({ key }) => matches(key));
  const named = new Set(found.filter(({ key }) => matches(key.split("\n", 6).join("\n"))));
  return [...named, ...found.filter((each) => !named.has(each))];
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
