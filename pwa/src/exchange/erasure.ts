// Erasing a character. Its ledger keeps the tombstone alone, which turns away all that comes later.
import { TOMBSTONE } from "../../generated/shapes";
import { emptyLedger, type Place, samePlace } from "../store/ledger";
import type { Transaction } from "../store/transaction";

/** On a referee's phone. The server and the other phones follow as the tombstone reaches them. */
export async function eraseCharacter(tx: Transaction, place: Place): Promise<void> {
  await tx.recordIn(emptyLedger(place), { kind: "erase", data: {}, fixed: { id: TOMBSTONE } });
  if (samePlace(place, (await tx.preferences()).playing)) await tx.prefer({ playing: undefined });
}
