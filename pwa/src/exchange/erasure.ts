// Erasing a character. Its ledger keeps the tombstone alone, which turns away all that comes later.
import { LIMITS } from "../../generated/kinds";
import { TOMBSTONE } from "../../generated/shapes";
import type { Change } from "../rules/changes";
import type { Join } from "../store/join";
import { emptyLedger, gameOf, type Place, samePlace } from "../store/ledger";
import type { Transaction } from "../store/transaction";
import { handBack } from "./sync/outbox";
import { call, type Link, read } from "./sync/server";

/** On a referee's phone. The server and the other phones follow as the tombstone reaches them. */
export async function eraseCharacter(tx: Transaction, place: Place): Promise<void> {
  await tx.recordIn(emptyLedger(place), { kind: "erase", data: {}, fixed: { id: TOMBSTONE } });
  if (samePlace(place, (await tx.preferences()).playing)) await tx.prefer({ playing: undefined });
}

/** For a phone that learns of an erasure with no change to say so. */
async function bury(tx: Transaction, place: Place): Promise<void> {
  const tombstone: Change = {
    ...{ id: TOMBSTONE, character: place.character, device: "", at: 0, order: 0, data: {} },
    kind: "erase",
    role: "referee",
  };
  await tx.putLedger({ ...emptyLedger(place), changes: [tombstone] });
}

/** On the player's phone. The join keeps a tombstone alone, against an old file or QR code. */
export async function closeErased(tx: Transaction, join: Join): Promise<void> {
  const place = { join: join.id, character: `${join.character}` };
  await bury(tx, place);
  // Its sealed bundles hold the character's changes too.
  await tx.dropLedger(gameOf(place));
  await handBack(tx, join);
  const nothingDue = { download: undefined, missing: undefined, postponed: undefined };
  await tx.putJoin({ ...join, ...nothingDue, token: null, refused: "erased" });
}

/** A join that the server turns away still learns which of its characters are erased. */
export async function askForErasures(link: Link, { id, game, character }: Join): Promise<void> {
  const held = await link.store.read((tx) => tx.summaries(id));
  const asked = character
    ? [character]
    : held.flatMap((each) => (each.sheet ? each.character : []));
  while (asked.length) {
    const json = { game, characters: asked.splice(0, LIMITS.most_ids) };
    const { characters } = await read<typeof json>(
      await call(link, "erasures", { json }),
      (reply) => reply.characters.every((each) => json.characters.includes(each)),
    );
    if (!characters.length) continue;
    await link.store.write(async (tx) => {
      const join = await tx.join(id);
      if (join?.character) await closeErased(tx, join);
      else if (join) for (const character of characters) await bury(tx, { join: id, character });
    });
  }
}
