// What a referee's phone gives another: the whole game, or what the server has not acknowledged.
import type { Change } from "../../rules/changes";
import { gradeChange, isChange } from "../../rules/reading";
import type { Join } from "../../store/join";
import { everyChange, GAME, type Ledger } from "../../store/ledger";
import type { Transaction } from "../../store/transaction";
import { refereeCodes } from "../codes";
import { toRow } from "../handover/bundle";
import { encrypt } from "./cipher";

export interface Source {
  join: Join;
  device: string;
  ledgers: Ledger[];
}

export interface Outgoing {
  payload: string;
  changes: number;
  sheets: number;
}

export const readSource = async (tx: Transaction, join: Join): Promise<Source> => ({
  join,
  device: (await tx.preferences()).device,
  ledgers: await tx.ledgers(join.id),
});

/** How many changes the server is known to have. The phone that synced last has the most. */
export const acknowledged = (ledgers: Ledger[], join: Join | undefined): number =>
  Math.max(
    // A file does not shorten the outbox: the server may have been restored since.
    join?.caughtUp ?? 0,
    ledgers.reduce((sum, ledger) => sum + everyChange(ledger).length - ledger.unsent.length, 0),
  );

/** A row has no room for what a later version may add around the data. */
const written = (change: Change) => (gradeChange(change) ? change : toRow(change));

/** Throws a `Refusal`. */
export async function prepareCatchUp(source: Source, whole: boolean): Promise<Outgoing> {
  const { join, device, ledgers } = source;
  const parts = ledgers
    .map((ledger) => {
      const ids = new Set(ledger.unsent);
      const rows = (unsent: boolean) =>
        everyChange(ledger)
          .filter((change) => ids.has(change.id) === unsent && isChange(change))
          .map(written);
      return [ledger.character, rows(true), whole ? rows(false) : []] as const;
    })
    .filter(([, unsent, sent]) => unsent.length + sent.length);
  // The newest code, even before the server has it: the one that it replaces may be on a lost phone.
  const shared = ledgers.find(({ character }) => character === GAME)?.changes ?? [];
  const [code = join.code] = refereeCodes(shared).live;
  const content = { device, acknowledged: acknowledged(ledgers, join), ledgers: parts };
  return {
    payload: await encrypt({ game: join.game, whole }, content, code),
    changes: parts.reduce((sum, [, unsent, sent]) => sum + unsent.length + sent.length, 0),
    sheets: parts.filter(([character]) => character).length,
  };
}
