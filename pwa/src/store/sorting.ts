// Whatever comes from outside, or from another version, is sorted before the fold can see it.
import { type Change, ofKind } from "../rules/changes";
import { gradeChange, hasEnvelope } from "../rules/reading";
import { emptyLedger, everyChange, type Ledger } from "./ledger";

/** The ledger with every change in one list, for code that only moves changes. */
export const unsorted = (ledger: Ledger): Ledger => ({
  ...ledger,
  changes: everyChange(ledger),
  newer: undefined,
});

/** A seal is taken on trust, which is not enough for what cannot be taken back. */
const tombstoneOf = ({ sealed }: Ledger, changes: Change[]) =>
  ofKind(changes, "erase").find(({ id }) => !sealed.some((s) => s.unconfirmed.includes(id)));

/** The ledger with what this version cannot read set apart or, if it is erased, its tombstone. */
export function sorted(ledger: Ledger): Ledger {
  const all = everyChange(ledger);
  const unreadable = new Set(all.filter((change) => gradeChange(change)));
  const changes = all.filter((change) => !unreadable.has(change));
  const tombstone = tombstoneOf(ledger, changes);
  if (tombstone) {
    const own = ledger.unsent.filter((id) => id === tombstone.id);
    return { ...emptyLedger(ledger), changes: [tombstone], unsent: own };
  }
  const newer = [...unreadable].filter(hasEnvelope);
  return { ...ledger, changes, newer: newer.length ? newer : undefined };
}
