// Erasing a character. Its ledger keeps the tombstone alone, which turns away all that comes later.
import { TOMBSTONE } from "../../generated/shapes";
import type { Change } from "../rules/changes";
import type { Join } from "../store/join";
import { emptyLedger, gameOf, type Place, samePlace } from "../store/ledger";
import type { Transaction } from "../store/transaction";
import { handBack } from "./sync/outbox";

/** On a referee's phone. The server and the other phones follow as the tombstone reaches them. */
export async function eraseCharacter(tx: Transaction, place: Place): Promise<void> {
  await tx.recordIn(emptyLedger(place), { kind: "erase", data: {}, fixed: { id: TOMBSTONE } });
  if (samePlace(place, (await tx.preferences()).playing)) await tx.prefer({ playing: undefined });
}

/** On the player's phone. The join keeps a tombstone alone, against an old file or QR code. */
export async function closeErased(tx: Transaction, join: Join): Promise<void> {
  const place = { join: join.id, character: `${join.character}` };
  const tombstone: Change = {
    ...{ id: TOMBSTONE, character: join.character, device: "", at: 0, order: 0, data: {} },
    kind: "erase",
    role: "referee",
  };
  await tx.putLedger({ ...emptyLedger(place), changes: [tombstone] });
  // Its sealed bundles hold the character's changes too.
  await tx.dropLedger(gameOf(place));
  await handBack(tx, join);
  const nothingDue = { download: undefined, missing: undefined, postponed: undefined };
  await tx.putJoin({ ...join, ...nothingDue, token: null, refused: "erased" });
}
