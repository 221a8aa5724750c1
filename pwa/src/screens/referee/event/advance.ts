// Moving a game and its characters on to their next event.

import { LIMITS } from "../../../../generated/kinds";
import { loadGame } from "../../../app/character";
import { type Draft, ofKind } from "../../../rules/changes";
import type { Condition } from "../../../rules/conditions";
import { liveChanges } from "../../../rules/history";
import { foldLedger } from "../../../store/folding";
import { gameOf } from "../../../store/ledger";
import type { Transaction } from "../../../store/transaction";
import { type Member, membersOf } from "../roster/members";
import { carriesOver, stageOf, stillOpen } from "./afflictions";

/** The referee's choices, by condition. */
export type Choices = Record<string, boolean>;

/** A death always stays until someone rules on it. A curse stays unless it is turned down. */
export function isKept(condition: Condition, choices: Choices, now: number): boolean {
  const stage = stageOf(condition, now);
  return stage === "lasting"
    ? (choices[condition.id] ?? carriesOver(condition))
    : stage === "killed";
}

/** When the game reached that event. Undefined for its first. */
export async function startOf(
  tx: Transaction,
  join: string,
  number: number,
): Promise<number | undefined> {
  const { changes } = await tx.ledger(gameOf({ join }));
  const sets = ofKind(liveChanges(changes), "set");
  return sets.find(({ data }) => data.field === "event" && data.value === number)?.at;
}

/**
 * Each start lists what it keeps and what it leaves, so that the fold can tell what arrives unseen.
 * Without `choices`, no referee has looked: nothing is said to be left.
 */
async function moveOn(
  tx: Transaction,
  members: Member[],
  number: number,
  now: number,
  choices?: Choices,
) {
  for await (const member of tx.inTurn(members)) {
    // A character that arrives late is taken as it was when the event began.
    const { sheet } = foldLedger(await tx.ledger(member), await tx.folded(gameOf(member)), now);
    const open = sheet ? stillOpen(sheet) : [];
    const keep = open.filter((c) => isKept(c, choices ?? {}, now)).map(({ id }) => id);
    const kept = new Set(keep);
    const leave = choices ? open.map(({ id }) => id).filter((id) => !kept.has(id)) : [];
    const starts: Draft[] = [];
    do {
      const [most, more] = [keep, leave].map((ids) => ids.splice(0, LIMITS.most_ids));
      starts.push({ kind: "event", data: { number, keep: most ?? [], leave: more } });
    } while (keep.length + leave.length);
    await tx.record(member, ...starts);
  }
}

/** Start event `number`, unless a first tap, another tab or another referee already has. */
export async function startEvent(
  tx: Transaction,
  join: string,
  number: number,
  choices: Choices,
): Promise<void> {
  if ((await loadGame(tx, join)).event !== number - 1) return;
  const [start] = await tx.record(gameOf({ join }), {
    kind: "set",
    data: { field: "event", value: number },
  });
  if (start) await moveOn(tx, membersOf(await tx.summaries(join)), number, start.at, choices);
}

/** Those whose every change is older than the event: its starter's phone did not have them yet. */
export const leftBehind = (roster: Member[], start: number): Member[] =>
  roster.filter(({ news }) => news < start);

export async function carryOver(
  tx: Transaction,
  join: string,
  number: number,
  start: number,
): Promise<void> {
  await moveOn(tx, leftBehind(membersOf(await tx.summaries(join)), start), number, start);
}
