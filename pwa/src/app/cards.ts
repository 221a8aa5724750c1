// A referee's phone holds every code, so it knows whose card it is looking at.
import { byReferee, ofKind } from "../rules/changes";
import type { Ledger } from "../store/ledger";
import type { Transaction } from "../store/transaction";
import { prefer } from "./phone";
import { goInstead } from "./route";

export async function cardOf(tx: Transaction, code: string): Promise<Ledger | undefined> {
  for (const { id } of (await tx.joins()).filter(byReferee)) {
    for await (const card of tx.eachLedger(id)) {
      const codes = ofKind(card.changes, "code");
      if (card.character && codes.some(({ data }) => data.code === code)) return card;
    }
  }
  return undefined;
}

export async function openCard({ join, character }: Ledger): Promise<void> {
  await prefer({ refereeing: join });
  goInstead(`/referee/character/${character}`);
}
