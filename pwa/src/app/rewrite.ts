import type { Change } from "../rules/changes";
import type { Prepared } from "../store/ledger";
import type { LoadedCharacter } from "./character";
import { save } from "./phone";
import { Actions } from "./undo";

/** Undo or restore an action. Taps can outrun the screen, so the stored ledger decides. */
export const rewrite = (
  loaded: LoadedCharacter,
  drafts: (actions: Actions) => Prepared[],
): Promise<Change[] | undefined> =>
  save(async (tx) => {
    const ledger = await tx.ledger(loaded);
    return tx.recordIn(ledger, ...drafts(new Actions(ledger.changes, loaded.referee)));
  });
