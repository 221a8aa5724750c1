// Lists read summaries, so that a roster opens without folding every character.
import { type Fields, ofKind } from "../rules/changes";
import { derive } from "../rules/characteristics";
import type { Condition } from "../rules/conditions";
import { fold, type Sheet } from "../rules/sheet";
import { DEFAULT_SETTINGS, keysOf, type Settings, tables } from "../rules/tables";
import { type Ledger, LOCAL, type Place } from "./ledger";

/** What lists show of a character. It depends on neither the time nor the settings. */
export interface Brief extends Pick<Fields, "name" | "player" | "group" | "type"> {
  hp: number;
  dead: boolean;
  /** The open conditions. Compare their deadlines with the time when showing them. */
  conditions: Condition[];
  /** How many review items there are, deaths to confirm aside. */
  review: number;
  /** The same under each `saves_from`, once a save is spent: that setting says if it was there. */
  reviewBySaves?: Record<string, number>;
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

const reviewCount = (sheet: Sheet | null) =>
  sheet?.review.filter((item) => item.kind !== "late_cure").length ?? 0;

/** Before any deadline: nothing has expired yet. */
const foldUnder = ({ changes, join }: Ledger, settings: Settings) =>
  fold(changes, settings, -1, join === LOCAL);

/** Settings that give as many saves give the same sheet, so one fold serves them all. */
function reviewBySaves(ledger: Ledger, sheet: Sheet): Record<string, number> {
  const counts = { [sheet.pools.saves.max]: reviewCount(sheet) };
  return Object.fromEntries(
    keysOf(tables.characteristics.save_sources).map((saves_from) => {
      const settings = { ...DEFAULT_SETTINGS, saves_from };
      const { saves } = derive(sheet, settings);
      counts[saves] ??= reviewCount(foldUnder(ledger, settings));
      return [saves_from, counts[saves]];
    }),
  );
}

function briefOf(ledger: Ledger): Brief | null {
  const { changes } = ledger;
  const sheet = foldUnder(ledger, DEFAULT_SETTINGS);
  if (!sheet) return null;
  const { name, player, group, type, conditions, approved, archived, present } = sheet;
  const latest = (all: typeof changes) => all.reduce((at, change) => Math.max(at, change.at), 0);
  return {
    ...{ name, player, group, type, conditions, approved, archived, present },
    hp: sheet.pools.hp.current,
    dead: sheet.status === "dead",
    review: reviewCount(sheet),
    ...(ofKind(changes, "adjust").some(({ data }) => data.pool === "saves") && {
      reviewBySaves: reviewBySaves(ledger, sheet),
    }),
    news: latest(changes),
    playerNews: latest(changes.filter((change) => change.role === "player")),
  };
}

export function summarise(ledger: Ledger): Summary {
  const { join, character, unsent, rejected } = ledger;
  const sealed = ledger.sealed.filter(({ accepted, refused }) => !accepted && !refused);
  return {
    join,
    character,
    brief: briefOf(ledger),
    unsent: unsent.length,
    rejected: rejected.length,
    sealed: sealed.length,
    waiting: unsent.length + rejected.length + sealed.length,
  };
}
