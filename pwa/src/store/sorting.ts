// Whatever comes from outside, or from another version, is sorted before the fold can see it.
import type { Change } from "../rules/changes";
import { gradeChange, hasEnvelope } from "../rules/reading";
import { everyChange, type Ledger, UNKNOWN_KIND } from "./ledger";

const grades = new WeakMap<Change, number>();

function isUnreadable(change: Change): boolean {
  if (!grades.has(change)) grades.set(change, gradeChange(change));
  return !!grades.get(change);
}

/** The ledger with every change in one list, for code that only moves changes. */
export const unsorted = (ledger: Ledger): Ledger => ({
  ...ledger,
  changes: everyChange(ledger),
  newer: undefined,
});

/** The ledger with what this version cannot read set apart. */
export function sorted(ledger: Ledger): Ledger {
  // Format 1 took these out of the fold for good.
  const early = ledger.rejected.filter(({ code }) => code === UNKNOWN_KIND);
  const all = everyChange(ledger).concat(early.map(({ change }) => change));
  const newer = all.filter(isUnreadable).filter(hasEnvelope);
  return {
    ...ledger,
    changes: all.filter((change) => !isUnreadable(change)),
    newer: newer.length ? newer : undefined,
    unsent: ledger.unsent.concat(early.map(({ change }) => change.id)),
    rejected: ledger.rejected.filter(({ code }) => code !== UNKNOWN_KIND),
  };
}
