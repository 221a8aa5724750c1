// A review item as a question: the facts in plain words, and the answers that settle it.

import type { Play } from "../../../app/character";
import type { Draft } from "../../../rules/changes";
import { describe } from "../../../words/log/describe";
import { clockTime } from "../../../words/time";

export interface Question {
  facts: string[];
  /** What should make the referee think twice. */
  warnings?: string[];
  answers: [label: string, ...drafts: Draft[]][];
}

type Part = string | number | false | null | undefined;
export const texts = (...parts: Part[]) => parts.filter(Boolean).map(String);
export const line = (...parts: Part[]) => texts(...parts).join(" · ");
export const settle = (change: string): Draft => ({ kind: "settle", data: { change } });

/** One of the character's changes, with its time. */
export function told({ ledger: { changes }, now }: Play, id: string): string | undefined {
  const change = changes.find((each) => each.id === id);
  return change && line(describe(change, changes), clockTime(change.at, now));
}
