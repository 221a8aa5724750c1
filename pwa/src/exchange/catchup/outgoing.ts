// What a referee's phone gives another: the whole game, or what the server has not acknowledged.
import { isChange } from "../../rules/reading";
import type { Join } from "../../store/join";
import { everyChange, gameOf, type Ledger } from "../../store/ledger";
import type { Store } from "../../store/store";
import type { Transaction } from "../../store/transaction";
import { refereeCodes } from "../codes";
import { toRow } from "../handover/bundle";
import { deflateAll } from "../handover/bytes";
import { writeLedgers } from "../ledgerFile";
import { encrypt, MAX_INFLATED } from "./cipher";

export interface Outgoing {
  payload: string;
  changes: number;
  sheets: number;
}

/** How many of its changes the server is known to have. The phone that synced last has the most. */
export const acknowledgedIn = (ledger: Ledger): number =>
  everyChange(ledger).length - ledger.unsent.length;

function rowsOf({ changes, newer = [], unsent }: Ledger, sent: boolean): unknown[] {
  const ids = new Set(unsent);
  const wanted = ({ id }: { id: string }) => ids.has(id) !== sent;
  // A row has no room for what a later version may add around the data.
  return [...changes.filter(wanted).map(toRow), ...newer.filter(wanted).filter(isChange)];
}

async function gather(tx: Transaction, join: Join, whole: boolean) {
  let [changes, sheets, acknowledged] = [0, 0, 0];
  async function* parts() {
    for await (const ledger of tx.eachLedger(join.id)) {
      const [unsent, sent] = [rowsOf(ledger, false), whole ? rowsOf(ledger, true) : []];
      acknowledged += acknowledgedIn(ledger);
      if (!unsent.length && !sent.length) continue;
      changes += unsent.length + sent.length;
      if (ledger.character) sheets++;
      yield [ledger.character, unsent, sent];
    }
  }
  const { device } = await tx.preferences();
  // The newest code, even before the server has it: the one that it replaces may be on a lost phone.
  const [code = join.code] = refereeCodes(
    (await tx.ledger(gameOf({ join: join.id }))).changes,
  ).live;
  // A file does not shorten the outbox: the server may have been restored since.
  const rest = () => ({ acknowledged: Math.max(acknowledged, join.caughtUp ?? 0) });
  const deflated = await deflateAll(writeLedgers(parts(), { device }, rest), MAX_INFLATED);
  return { deflated, code, changes, sheets };
}

/** Throws a `Refusal`. */
export async function prepareCatchUp(store: Store, join: Join, whole: boolean): Promise<Outgoing> {
  const { deflated, code, ...counts } = await store.read((tx) => gather(tx, join, whole));
  return { ...counts, payload: await encrypt({ game: join.game, whole }, deflated, code) };
}
