// A referee's phone holds every code, so it knows whose card it is looking at.
import { byReferee } from "../rules/changes";
import type { Summary } from "../store/summary";
import type { Transaction } from "../store/transaction";
import { prefer } from "./phone";
import { goInstead } from "./route";

export async function cardOf(tx: Transaction, code: string): Promise<Summary | undefined> {
  for (const { id } of (await tx.joins()).filter(byReferee)) {
    const card = (await tx.summaries(id)).find(({ codes }) => codes?.includes(code));
    if (card) return card;
  }
  return undefined;
}

export async function openCard({ join, character }: Summary): Promise<void> {
  await prefer({ refereeing: join });
  goInstead(`/referee/character/${character}`);
}
