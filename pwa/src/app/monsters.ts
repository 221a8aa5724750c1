// This phone's own copy of a monster.
import type { Change, Draft } from "../rules/changes";
import { liveChanges } from "../rules/history";
import { LOCAL, MONSTER_PREFIX } from "../store/ledger";
import type { Transaction } from "../store/transaction";
import { words } from "../words/words";
import type { LoadedCharacter } from "./character";
import { announce } from "./phone";
import { rewrite } from "./rewrite";

const LONGEST_ID = 40;

const isPlay = ({ kind }: Change) => !["create", "set", "put"].includes(kind);

/** Puts a monster on the Fiche tab. A copy that is already there keeps its wounds. */
export async function adoptMonster(tx: Transaction, id: string, drafts: Draft[]): Promise<void> {
  const playing = { join: LOCAL, character: (MONSTER_PREFIX + id).slice(0, LONGEST_ID) };
  const ledger = await tx.ledger(playing);
  ledger.changes = ledger.changes.filter(isPlay);
  await tx.recordIn(ledger, ...drafts.map((draft, order) => ({ ...draft, fixed: { order } })));
  await tx.prefer({ playing });
}

/** Takes back all that was played, which stays in the log. */
export async function newLife(loaded: LoadedCharacter): Promise<void> {
  const stored = await rewrite(loaded, ({ ordered }) =>
    liveChanges(ordered)
      .filter((change) => isPlay(change) && change.kind !== "undo")
      .map(({ id }) => ({ kind: "undo", data: { change: id, reason: words.newLife } })),
  );
  if (stored) announce(words.newLife);
}
