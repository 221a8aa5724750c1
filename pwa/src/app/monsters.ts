// This phone's own copy of a monster.
import type { Change, Draft } from "../rules/changes";

import { LOCAL } from "../store/ledger";
import type { Transaction } from "../store/transaction";
import { words } from "../words/words";
import type { LoadedCharacter } from "./character";
import { announce, record } from "./phone";

const LONGEST_ID = 40;

/** A card's changes are put before all others, so that the crew's edits and wounds come after. */
const isFromCard = ({ order, at }: Change) => order < at;

/** Puts a monster on the Fiche tab. A copy that is already there keeps its wounds and its edits. */
export async function adoptMonster(tx: Transaction, id: string, drafts: Draft[]): Promise<void> {
  const playing = { join: LOCAL, character: `monster-${id}`.slice(0, LONGEST_ID) };
  const ledger = await tx.ledger(playing);
  ledger.changes = ledger.changes.filter((change) => !isFromCard(change));
  await tx.recordIn(ledger, ...drafts.map((draft, order) => ({ ...draft, fixed: { order } })));
  await tx.prefer({ playing });
}

/** Takes back all that was played, which stays in the log. */
export async function newLife(loaded: LoadedCharacter): Promise<void> {
  if (await record(loaded, { kind: "reset", data: {} })) announce(words.newLife);
}
