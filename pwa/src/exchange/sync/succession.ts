// After a death, the next character joins with the dead one's code, whenever there is signal.
import type { Data } from "../../rules/changes";
import { type Join, joinId, UNMET } from "../../store/join";
import { gameOf, type Place } from "../../store/ledger";
import { newId } from "../../store/random";
import type { Transaction } from "../../store/transaction";

/** It has the game's rules at once, from the `former` join, which stays as it is. */
export async function succeed(
  tx: Transaction,
  former: Join,
  sheet: Data["create"],
): Promise<Place> {
  const { game, entered, next, code } = former;
  const character = newId();
  const id = joinId(game, character);
  const invitation = (former.codeReplaced && next) || code;
  await tx.putJoin({
    ...{ id, game, role: "player", character, code: invitation, invitation, entered },
    ...UNMET,
  });
  await tx.putLedger({ ...(await tx.ledger(gameOf({ join: former.id }))), join: id });
  const place = { join: id, character };
  await tx.record(place, {
    kind: "create",
    data: { ...sheet, follows: former.character ?? undefined },
  });
  return place;
}
