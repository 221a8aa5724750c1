// The questions about what a wrong clock, a stale phone or a late sync has left on a sheet.

import type { Play } from "../../../app/character";
import type { Draft } from "../../../rules/changes";
import { ofKind } from "../../../rules/changes";
import type { ReviewItem } from "../../../rules/history";
import { readDice } from "../../../rules/resistances";
import { bagWords } from "../../../words/bag/words";
import { conditionWords } from "../../../words/conditions/words";
import { span } from "../../../words/time";
import { words } from "../../../words/words";
import { overriding } from "../character/drafts";
import { refereeWords } from "../words";
import type { Question } from "./question";
import { datedText, settle, texts, undoing } from "./question";
import { reviewWords as say } from "./words";

/** What the roll should have given. */
function rollQuestion({ amount, changes: [id] }: ReviewItem, play: Play): Question {
  const roll = ofKind(play.ledger.changes, "roll").find((change) => change.id === id);
  if (!roll) return { facts: [], answers: [] };
  const { score, dice, criticals } = roll.data;
  const [, outcome] = readDice(amount ?? score, dice, criticals);
  const correction: Question["answers"] = [
    [say.correct, ...overriding(play, id, outcome), settle(id)],
  ];
  return {
    facts: texts(
      datedText(play, id),
      amount !== undefined && say.scoreWas(amount),
      say.diceGive(conditionWords.outcomes[outcome]),
    ),
    answers: [
      [refereeWords.accept, settle(id)],
      ...(outcome === roll.data.outcome ? [] : correction),
    ],
  };
}

export function oddityQuestion(item: ReviewItem, play: Play): Question {
  const {
    kind,
    amount = 0,
    changes: [first, second = first],
  } = item;
  const number = play.sheet.event;
  const recount = (counts: boolean): Draft => ({
    kind: "recount",
    data: { number, changes: [first], counts },
  });
  const acceptOr = (fact: string, ...drafts: Draft[]): Question => ({
    facts: texts(datedText(play, first), fact),
    warnings: [say.clockOrStale],
    answers: [
      [refereeWords.accept, settle(first)],
      [words.undo, undoing(first), ...drafts],
    ],
  });
  const between = (...answers: Question["answers"]) => ({
    facts: texts(datedText(play, second), first !== second && datedText(play, first)),
    answers,
  });
  switch (kind) {
    case "odd_shift":
      return acceptOr(say.moved(span(Math.abs(amount)), amount > 0));
    case "long_stop":
      // Without that resume the stop would go on, so play starts again from now.
      return acceptOr(say.stopped(span(amount)), { kind: "pause", data: { paused: false } });
    case "unspent_save":
      return acceptOr(say.unspent);
    case "forbidden_save":
      return acceptOr(say.forbidden);
    case "not_allowed":
      return acceptOr(say.notAllowed);
    case "surplus":
      return { ...acceptOr(bagWords.alsoWith(item.others?.join(", ") ?? "")), warnings: [] };
    case "cancelled_wound":
      return between([refereeWords.acceptUndo, settle(first)], [say.restoreWound, settle(second)]);
    case "carried_over":
      return between(
        [say.keep, settle(first)],
        [say.lift, { kind: "lift", data: { condition: first } }],
      );
    case "left_behind":
      return between(
        [refereeWords.countNow, recount(true), settle(first)],
        [refereeWords.leaveBehind, recount(false)],
      );
    case "doubtful_death":
      return between(
        [say.staysDead, settle(first)],
        [conditionWords.reverseDeath, { kind: "death", data: { dead: false, condition: second } }],
      );
    default:
      return rollQuestion(item, play);
  }
}
