// The questions about what a character has bought.
import type { Play } from "../../../app/character";
import { answering, approving, marksOn, refunding, requestsOf } from "../../../app/requests";
import { ofKind } from "../../../rules/changes";
import type { ReviewItem } from "../../../rules/history";
import { charged, totalPrice } from "../../../rules/requests";
import { obstacleText, priceText } from "../../../words/season/seasonText";
import { seasonWords } from "../../../words/season/words";
import { rulingWords as say } from "../season/words";
import { refereeWords } from "../words";
import { actionsOf, datedText, type Question, settle, texts, undoing } from "./question";

function shortfall(play: Play, id: string): string {
  const counter = play.game.grimoire.counters.find((each) => each.id === id);
  const paid = counter ? charged(requestsOf(play).approved, counter, play.sheet.event) : [];
  const amount = totalPrice(paid) - (play.sheet.funds[id] ?? 0);
  return obstacleText({ kind: "short", counter: id, amount }, play.game);
}

export function purchaseQuestion(
  { kind, changes: [id, second = id] }: ReviewItem,
  play: Play,
): Question {
  const request = requestsOf(play).all.find(({ change }) => change.id === id);
  if (kind === "rival_answers") {
    const { ordered, isLive } = actionsOf(play);
    const undos = ofKind(ordered.filter(isLive), "approve").map((each) => undoing(each.id));
    return {
      facts: texts(datedText(play, id)),
      answers: [
        [refereeWords.approve, settle(id)],
        [say.withdrawApproval, ...undos],
      ],
    };
  }
  if (!request) {
    return {
      facts: texts(datedText(play, second)),
      answers: [
        [refereeWords.acceptUndo, settle(id)],
        [say.restore, settle(second)],
      ],
    };
  }
  const { name, price } = request.change.data;
  const odd = kind === "odd_purchase";
  // What it raised is not in the value, so there is nothing to take back.
  const refund =
    kind === "lost_raise"
      ? [answering(request, { approved: false, refund: true })]
      : refunding(play, request);
  return {
    facts: [`${name} · ${priceText(price, play.game)}`],
    warnings: texts(
      ...(odd ? marksOn(play, request).map((mark) => obstacleText(mark, play.game)) : []),
      ...(kind === "overdrawn" ? [shortfall(play, price.counter), say.debt] : []),
      kind === "lost_raise" && say.overwritten,
    ),
    answers: [
      [refereeWords.accept, ...(odd ? approving([request]) : [settle(id)])],
      [seasonWords.refund, ...refund],
    ],
  };
}
