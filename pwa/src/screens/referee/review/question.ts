// A review item as a question: the facts in plain words, and the answers that settle it.

import type { Play } from "../../../app/character";
import { Actions } from "../../../app/undo";
import type { Change, Draft } from "../../../rules/changes";
import { describe } from "../../../words/log/describe";
import { clockTime } from "../../../words/time";

export interface Question {
  facts: string[];
  /** For a conflict: each value, and the change that gave it. */
  sources?: [value: string, change: Change][];
  /** What should make the referee think twice. */
  warnings?: string[];
  answers: [label: string, ...drafts: Draft[]][];
}

type Part = string | number | false | null | undefined;
export const texts = (...parts: Part[]) => parts.filter(Boolean).map(String);
export const line = (...parts: Part[]) => texts(...parts).join(" · ");
export const settle = (change: string): Draft => ({ kind: "settle", data: { change } });

const indexes = new WeakMap<Change[], Map<string, Change>>();

/** Indexed, since thousands of items may be answered together. */
export function changeOf({ ledger: { changes } }: Play, id: string): Change | undefined {
  if (!indexes.has(changes)) indexes.set(changes, new Map(changes.map((c) => [c.id, c])));
  return indexes.get(changes)?.get(id);
}

/** One of the character's changes, with its time. */
export function told(play: Play, id: string): string | undefined {
  const change = changeOf(play, id);
  return change && line(describe(change, play.ledger.changes), clockTime(change.at, play.now));
}

/** The use of an entry that a change is, or is part of. */
export const usageOf = ({ ledger }: Play, id: string): Change | undefined =>
  ledger.changes.find((c) => c.kind === "use" && (c.id === id || c.data.parts?.includes(id)));

/** A cost goes with all that it paid for. */
export function undoing(play: Play, id: string): Draft[] {
  const use = usageOf(play, id);
  const whole = use ? new Actions(play.ledger.changes, true).undoDrafts(use) : [];
  return whole.length ? whole : [{ kind: "undo", data: { change: id } }];
}
