// A review item as a question: the facts in plain words, and the answers that settle it.

import type { Play } from "../../../app/character";
import { Actions } from "../../../app/undo";
import type { Change, Draft } from "../../../rules/changes";
import { dotted } from "../../../words/lists";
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

export const settle = (change: string): Draft => ({ kind: "settle", data: { change } });

const indexes = new WeakMap<Change[], Actions>();

/** Kept, since thousands of items may be answered together. */
export function actionsOf({ ledger: { changes } }: Play): Actions {
  const actions = indexes.get(changes) ?? new Actions(changes, true);
  indexes.set(changes, actions);
  return actions;
}

/** One of the character's changes, with its time. */
export function datedText(play: Play, id: string): string | undefined {
  const { find, ordered } = actionsOf(play);
  const change = find(id);
  return (
    change && dotted(describe(change, ordered, play.game.grimoire), clockTime(change.at, play.now))
  );
}

/** It takes back the whole action that has this change. */
export const undoing = (change: string): Draft => ({ kind: "undo", data: { change } });
