// Lists read summaries, so that a roster opens without folding every character.
import type { Change } from "../rules/changes";
import { type Fields, ofKind } from "../rules/changes";
import { derive } from "../rules/characteristics";
import type { Condition } from "../rules/conditions";
import { currentEvent, isEarlier } from "../rules/events";
import { Belongings } from "../rules/grimoire";
import { liveChanges } from "../rules/history";
import { fold, type Sheet } from "../rules/sheet";
import { DEFAULT_SETTINGS, keysOf, type Settings, tables } from "../rules/tables";
import { type Ledger, LOCAL, type Place } from "./ledger";

/** What lists show of a character. It depends on neither the time nor the settings. */
export interface Brief extends Pick<Fields, "name" | "player" | "group" | "type"> {
  hp: number;
  dead: boolean;
  /** The open conditions and effects. Compare their deadlines with the time when showing them. */
  conditions: Condition[];
  /** How many review items there are, deaths to confirm aside. */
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

const reviewCount = (sheet: Sheet | null) =>
  sheet?.review.filter((item) => item.kind !== "late_cure").length ?? 0;

/** Before any deadline: nothing has expired yet. */
const foldUnder = ({ changes, join }: Ledger, settings: Settings) =>
  fold(changes, settings, -1, join === LOCAL);

/** The other values of the settings that could change what this sheet has in review. */
function otherSettings({ changes }: Ledger, sheet: Sheet): Partial<Settings>[] {
  const flagged = (kind: string) =>
    new Set(sheet.review.filter((each) => each.kind === kind).map(({ changes: [id] }) => id));
  const [scored, saved] = [flagged("wrong_score"), flagged("forbidden_save")];
  const scores = new Set(
    ofKind(changes, "roll")
      .filter(({ id }) => scored.has(id))
      .map(({ data }) => data.score),
  );
  const spent = ofKind(changes, "adjust").some(({ data }) => data.pool === "saves");
  return [
    ...(spent ? keysOf(tables.characteristics.save_sources) : []).map((saves_from) => ({
      saves_from,
    })),
    ...[...scores].map((starting_score) => ({ starting_score })),
    ...(saved.size ? [{ save_after_roll: true }] : []),
  ];
}

function reviewUnder(ledger: Ledger, sheet: Sheet): Brief["reviewUnder"] {
  const edited = ledger.changes.some(({ kind }) => kind === "set" || kind === "approve");
  const counts = new Map([[`${sheet.pools.saves.max}`, reviewCount(sheet)]]);
  const differences = otherSettings(ledger, sheet).map((other) => {
    const name = Object.entries(other).flat().join(" ");
    const settings = { ...DEFAULT_SETTINGS, ...other };
    // Sources that have always given as many saves give the same sheet: one fold serves them all.
    const key = other.saves_from && !edited ? `${derive(sheet, settings).saves}` : name;
    if (!counts.has(key)) counts.set(key, reviewCount(foldUnder(ledger, settings)));
    return [name, (counts.get(key) ?? 0) - reviewCount(sheet)] as const;
  });
  const found = differences.filter(([, by]) => by);
  return found.length ? Object.fromEntries(found) : undefined;
}

/** How many review items a character has under its game's settings, deaths to confirm aside. */
export const reviewOf = ({ review, reviewUnder }: Brief, settings: Settings): number =>
  reviewUnder
    ? Object.entries(settings).reduce(
        (sum, each) => sum + (reviewUnder[each.join(" ")] ?? 0),
        review,
      )
    : review;

function unseenRolls(live: Change[], { conditions }: Sheet): string[] {
  const event = currentEvent(live);
  if (!event) return [];
  const open = new Set(conditions.map(({ id }) => id));
  return ofKind(live, "roll")
    .filter(
      (roll) => open.has(roll.id) && isEarlier(roll, event) && !event.data.keep.includes(roll.id),
    )
    .map(({ id }) => id);
}

function briefOf(ledger: Ledger): Brief | null {
  const { changes } = ledger;
  const sheet = foldUnder(ledger, DEFAULT_SETTINGS);
  if (!sheet) return null;
  const { name, player, group, type, approved, archived, present } = sheet;
  const latest = (all: typeof changes) => all.reduce((at, change) => Math.max(at, change.at), 0);
  const puts = liveChanges(changes.filter(({ kind }) => kind === "put" || kind === "undo"));
  const knows = [...new Belongings(puts, ledger.join === LOCAL).known.keys()];
  const unseen =
    sheet.event > 1 && sheet.conditions.length ? unseenRolls(liveChanges(changes), sheet) : [];
  return {
    ...{ name, player, group, type, approved, archived, present },
    conditions: sheet.conditions.concat(sheet.effects).map((c) => ({ ...c, entry: null })),
    hp: sheet.pools.hp.current,
    dead: sheet.status === "dead",
    review: reviewCount(sheet),
    reviewUnder: reviewUnder(ledger, sheet),
    ...(knows.length > 0 && { knows }),
    ...(unseen.length > 0 && { unseen }),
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
