// The part of a summary that only a referee's lists read.

import type { Change } from "../rules/changes";
import { ofKind } from "../rules/changes";
import { derive } from "../rules/characteristics";
import { currentEvent, isEarlier } from "../rules/events";
import type { ReviewItem } from "../rules/history";
import { liveChanges } from "../rules/history";
import { foldReviewed } from "../rules/review";
import type { Sheet } from "../rules/sheet";
import type { Settings } from "../rules/tables";
import { DEFAULT_SETTINGS, keysOf, tables } from "../rules/tables";
import type { Ledger } from "./ledger";
import type { Brief, Reviewer } from "./summary";

type Reviewed = Sheet & { review: ReviewItem[] };

const reviewCount = (sheet: Reviewed | null) =>
  sheet?.review.filter((item) => item.kind !== "late_cure").length ?? 0;

/** Before any deadline: nothing has expired yet. */
const foldUnder = ({ changes }: Ledger, settings: Settings) => foldReviewed(changes, settings, -1);

/** The other values of the settings that could change what this sheet has in review. */
function otherSettings({ changes }: Ledger, sheet: Reviewed): Partial<Settings>[] {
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

function reviewUnder(ledger: Ledger, sheet: Reviewed): Brief["reviewUnder"] {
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

export const reviewed: Reviewer = (ledger) => {
  const sheet = foldUnder(ledger, DEFAULT_SETTINGS);
  if (!sheet) return [null];
  const unseen =
    sheet.event > 1 && sheet.conditions.length
      ? unseenRolls(liveChanges(ledger.changes), sheet)
      : [];
  return [
    sheet,
    {
      review: reviewCount(sheet),
      reviewUnder: reviewUnder(ledger, sheet),
      ...(unseen.length > 0 && { unseen }),
    },
  ];
};
