import type { Change } from "../rules/changes";
import { entry, VALUES } from "../rules/tables";
import type { Prepared } from "../store/ledger";
import { BARE } from "../store/ledger";
import type { Transaction } from "../store/transaction";

/** Store a roll that has no character, so that it too survives a reload and is never made twice. */
export async function recordBare(tx: Transaction, ...drafts: Prepared[]): Promise<Change[]> {
  if (!(await tx.ledger(BARE)).changes.length) {
    const least = entry(VALUES[0]);
    const data = { name: BARE.character, physique: least, endurance: least, mental: least };
    await tx.record(BARE, { kind: "create", data });
  }
  return tx.record(BARE, ...drafts);
}
