// Codes entered with no signal. Each is tried at every sync, until the server answers.
import { type PendingCode, pendingCodes } from "../../store/database";
import { LOCAL } from "../../store/ledger";
import type { Transaction } from "../../store/transaction";
import { join } from "./access";
import { hasStatus, type Link } from "./server";

/** Keep that code as `kept` says or, without it, forget the code. */
export async function setPending(tx: Transaction, code: string, kept?: PendingCode): Promise<void> {
  const others = pendingCodes(await tx.preferences()).filter((each) => each.code !== code);
  const pending = others.concat(kept ?? []);
  await tx.prefer({ pending: pending.length ? pending : undefined });
}

/** Returns whether some still wait for signal. */
export async function joinPending(link: Link): Promise<boolean> {
  for (const { code, problem } of pendingCodes(await link.store.read((tx) => tx.preferences()))) {
    if (problem) continue;
    try {
      const { id, character } = await join(link, code, { entered: false });
      await link.store.write(async (tx) => {
        await setPending(tx, code);
        const { playing } = await tx.preferences();
        // It takes the place of a practice sheet on screen, never of a character in play.
        if (character && (playing?.join ?? LOCAL) === LOCAL) {
          await tx.prefer({ playing: { join: id, character } });
        }
      });
    } catch (error) {
      if (!hasStatus(error, 400, 401, 403, 409, 429)) return true;
      await link.store.write((tx) => setPending(tx, code, { code, problem: error.code }));
    }
  }
  return false;
}
