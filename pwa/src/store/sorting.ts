// Whatever comes from outside, or from another version, is sorted before the fold can see it.
import { type Change, ofKind } from "../rules/changes";
import { gradeChange, hasEnvelope } from "../rules/reading";
import { emptyLedger, everyChange, type Ledger, UNKNOWN_KIND } from "./ledger";
import { NoReviewer, type Transaction } from "./transaction";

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

/** A seal is taken on trust, which is not enough for what cannot be taken back. */
const tombstoneOf = ({ sealed }: Ledger, changes: Change[]) =>
  ofKind(changes, "erase").find(({ id }) => !sealed.some((s) => s.unconfirmed.includes(id)));

/** The ledger with what this version cannot read set apart or, if it is erased, its tombstone. */
export function sorted(ledger: Ledger): Ledger {
  // Format 1 took these out of the fold for good.
  const early = ledger.rejected.filter(({ code }) => code === UNKNOWN_KIND);
  const all = everyChange(ledger).concat(early.map(({ change }) => change));
  const changes = all.filter((change) => !isUnreadable(change));
  const unsent = ledger.unsent.concat(early.map(({ change }) => change.id));
  const tombstone = tombstoneOf(ledger, changes);
  if (tombstone) {
    const own = unsent.filter((id) => id === tombstone.id);
    return { ...emptyLedger(ledger), changes: [tombstone], unsent: own };
  }
  const newer = all.filter(isUnreadable).filter(hasEnvelope);
  return {
    ...ledger,
    changes,
    newer: newer.length ? newer : undefined,
    unsent,
    rejected: ledger.rejected.filter(({ code }) => code !== UNKNOWN_KIND),
  };
}

/**
 * Store a sorted ledger. If the fold fails on it, its changes wait for an update like newer ones,
 * and the other characters' go through. Its `create` keeps it on the roster, to be erased if need be.
 */
export async function putOrSetAside(tx: Transaction, ledger: Ledger): Promise<void> {
  try {
    await tx.putLedger(ledger);
  } catch (error) {
    if (error instanceof DOMException || error instanceof NoReviewer) throw error;
    const changes: Change[] = ofKind(ledger.changes, "create").slice(0, 1);
    const newer = everyChange(ledger).filter((change) => change !== changes[0]);
    await tx.putLedger({ ...ledger, changes, newer });
  }
}
