// The roster as lists see it: summaries only, so that no character is folded.
import { useLayoutEffect, useState } from "preact/hooks";
import { phone, show, store } from "../../phone/phone";
import { loadGame } from "../../phone/seat";
import { hasKilled } from "../../rules/conditions";
import { type Status, statusOf } from "../../rules/sheet";
import { DEFAULT_SETTINGS } from "../../rules/tables";
import type { Place } from "../../store/ledger";
import type { Transaction } from "../../store/store";
import type { Brief, Summary } from "../../store/summary";
import { matcher, plain } from "../../words/search";

export interface Member extends Place, Brief {
  /** Name, player and group as the search compares them. */
  key: string;
}

/** The roster is read again after each write, but its texts seldom change. */
const keys = new Map<string, string>();

export function membersOf(summaries: Summary[], { saves_from } = DEFAULT_SETTINGS): Member[] {
  const members: Member[] = [];
  for (const { join, character, brief } of summaries) {
    if (!brief) continue;
    const texts = `${brief.name}\n${brief.player}\n${brief.group}`;
    const key = keys.get(texts) ?? plain(texts);
    keys.set(texts, key);
    const review = brief.reviewBySaves?.[saves_from] ?? brief.review;
    members.push(Object.assign(brief, { join, character, key, review }));
  }
  return members.sort((a, b) => (a.key < b.key ? -1 : +(a.key > b.key)));
}

async function loadRoster(tx: Transaction, join: string): Promise<Member[]> {
  const [summaries, game] = await Promise.all([tx.summaries(join), loadGame(tx, join)]);
  return membersOf(summaries, game.settings);
}

/** Reading a long roster again takes a while, so the tap that wrote gets its answer drawn first. */
const PAUSE_MS_PER_MEMBER = 0.1;

/** A game's characters by name, archived ones included. The tab's screens get it as `roster`. */
export function useRoster(join: string): Member[] | undefined {
  const [read, setRead] = useState<{ join: string; members: Member[] }>();
  const members = read?.join === join ? read.members : undefined;
  useLayoutEffect(() => {
    let current = true;
    const load = () =>
      current &&
      store
        .read((tx) => loadRoster(tx, join))
        .then(
          (members) => current && setRead({ join, members }),
          () => show({ unreadable: true }),
        );
    if (members) setTimeout(load, members.length * PAUSE_MS_PER_MEMBER);
    else load();
    return () => {
      current = false;
    };
  }, [join, phone.revision]);
  return members;
}

/** Those whose name, player or group hold every word typed, in any order. */
export function search<T extends { key: string }>(members: T[], query: string): T[] {
  const matches = matcher(query);
  return members.filter(({ key }) => matches(key));
}

export const memberStatus = ({ dead, conditions, hp }: Brief, now: number): Status =>
  dead ? "dead" : statusOf(conditions, hp, now);

/** How many items wait in review, deaths included. Archiving a character puts its items away. */
export function toReview({ archived, dead, review, conditions }: Brief, now: number): number {
  if (archived) return 0;
  return dead ? review : review + conditions.filter((c) => hasKilled(c, now)).length;
}

export const characterAddress = ({ character }: Place): string => `/referee/character/${character}`;
