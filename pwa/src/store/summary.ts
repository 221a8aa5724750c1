import type { Fields } from "../rules/changes";
import type { Condition } from "../rules/conditions";
import { Belongings, putsAndUndos } from "../rules/grimoire";
import { liveChanges } from "../rules/history";
import { fold, type Sheet } from "../rules/sheet";
import { DEFAULT_SETTINGS, type Settings } from "../rules/tables";
import { type Ledger, LOCAL, type Place } from "./ledger";

/** What lists show of a character. It depends on neither the time nor the settings. */
export interface Brief extends Pick<Fields, "name" | "player" | "group" | "type"> {
  hp: number;
  dead: boolean;
  /** The open conditions and effects. Compare their deadlines with the time when showing them. */
  conditions: Condition[];
  /** How many review items there are, deaths to confirm aside. Counted on a referee's phone. */
  review: number;
  /** What to add to that under a setting's other values, such as `"saves_from highest"`. */
  reviewUnder?: Record<string, number>;
  /** The entries that it knows, if any. */
  knows?: string[];
  /** Rolls that carried over unseen, which a format 1 phone does not count yet. */
  unseen?: string[];
  approved: boolean;
  archived: boolean;
  present: boolean;
  /** When the latest change was made, and the latest by the player (0 if none). */
  news: number;
  playerNews: number;
}

export interface Summary extends Place {
  /** Null for a game's ledger, and until a character's `create` arrives. */
  brief: Brief | null;
  unsent: number;
  rejected: number;
  sealed: number;
  /** The sum of the three above. Indexed, so that outboxes are found at once. */
  waiting: number;
}

/** How many review items a character has under its game's settings, deaths to confirm aside. */
export const reviewOf = ({ review, reviewUnder }: Brief, settings: Settings): number =>
  reviewUnder
    ? Object.entries(settings).reduce(
        (sum, each) => sum + (reviewUnder[each.join(" ")] ?? 0),
        review,
      )
    : review;

/** Folds a ledger before any deadline, so that nothing has expired, and counts what is to review. */
export type Reviewer = (
  ledger: Ledger,
) => [Sheet | null, Pick<Brief, "review" | "reviewUnder" | "unseen">?];

const unreviewed: Reviewer = ({ changes, join }) => [
  fold(changes, DEFAULT_SETTINGS, -1, join === LOCAL),
];

function briefOf(ledger: Ledger, reviewer: Reviewer): Brief | null {
  const { changes } = ledger;
  const [sheet, counts] = reviewer(ledger);
  if (!sheet) return null;
  const { name, player, group, type, approved, archived, present } = sheet;
  const latest = (all: typeof changes) => all.reduce((at, change) => Math.max(at, change.at), 0);
  const puts = liveChanges(putsAndUndos(changes));
  const knows = [...new Belongings(puts, ledger.join === LOCAL).known.keys()];
  return {
    ...{ name, player, group, type, approved, archived, present },
    conditions: sheet.conditions.concat(sheet.effects).map((c) => ({ ...c, entry: null })),
    hp: sheet.pools.hp.current,
    dead: sheet.status === "dead",
    review: 0,
    ...counts,
    ...(knows.length > 0 && { knows }),
    news: latest(changes),
    playerNews: latest(changes.filter((change) => change.role === "player")),
  };
}

export function summarise(ledger: Ledger, reviewer = unreviewed): Summary {
  const { join, character, unsent, rejected } = ledger;
  const sealed = ledger.sealed.filter(({ accepted, refused }) => !accepted && !refused);
  return {
    join,
    character,
    brief: briefOf(ledger, reviewer),
    unsent: unsent.length,
    rejected: rejected.length,
    sealed: sealed.length,
    waiting: unsent.length + rejected.length + sealed.length,
  };
}
