import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Play } from "../../../app/character";
import { answering, approving, marksOn, plainRequests, requestsOf } from "../../../app/requests";
import type { Request } from "../../../rules/requests";
import { CommentForm, comments } from "../../../ui/season/Returned";
import { effectText } from "../../../words/grimoire/entryText";
import { obstacleText, priceText } from "../../../words/season/seasonText";
import { seasonWords } from "../../../words/season/words";
import { words } from "../../../words/words";
import type { Rule } from "../RulingForm";
import type { Member } from "../roster/members";
import { refereeWords } from "../words";
import { rulingWords as say } from "./words";

interface AnswersProps {
  onSendBack(comment: string | undefined): Promise<void>;
  /** The other answers' buttons. */
  children: ComponentChildren;
}

/** Nothing is sent back without a word on what to mend. */
export function Answers({ onSendBack, children }: AnswersProps): JSX.Element {
  const [writing, setWriting] = useState(false);
  return writing ? (
    <CommentForm label={say.why} required onSubmit={onSendBack}>
      <button type="button" onClick={() => setWriting(false)}>
        {words.close}
      </button>
      <button type="submit" class="primary">
        {say.sendBack}
      </button>
    </CommentForm>
  ) : (
    <div class="grid">
      {children}
      <button type="button" onClick={() => setWriting(true)}>
        {say.sendBack}
      </button>
    </div>
  );
}

interface Props {
  play: Play;
  rule: Rule;
}

function RequestLine({ play, rule, request }: Props & { request: Request }): JSX.Element {
  const { entry: id, name, price, raises } = request.change.data;
  const marks = marksOn(play, request).map((mark) => obstacleText(mark, play.game));
  return (
    <li class="stack" aria-label={name}>
      <p class="row">
        <span class="grow">
          <b>{name}</b> <small>{effectText({ id, name, raises }, [])}</small>
        </span>
        {priceText(price, play.game)}
      </p>
      {[...marks, ...(request.answers.length ? [say.rivals] : [])].map((mark) => (
        <p key={mark} class="note">
          {mark}
        </p>
      ))}
      {comments([request.change, ...request.standing])}
      <Answers
        onSendBack={(comment) => rule(play, answering(request, { approved: false, comment }))}
      >
        <button type="button" onClick={() => rule(play, ...approving([request]))}>
          {refereeWords.approve}
        </button>
      </Answers>
    </li>
  );
}

/** A character's requests that wait, with anything odd marked. */
export function RequestsCard({ play, rule }: Props): JSX.Element {
  const pending = requestsOf(play).all.filter(({ state }) => state === "pending");
  const plain = plainRequests(play);
  const left = play.sheet.counters
    .filter(({ id }) => pending.some(({ change }) => change.data.price.counter === id))
    .map(({ id, current }) => priceText({ counter: id, amount: current }, play.game));
  return (
    <article class="card stack item" aria-label={say.items.request}>
      <p class="row">
        <b class="grow">{say.items.request}</b>
        <small>{words.labelled(seasonWords.toSpend, left.join(", "))}</small>
      </p>
      <ul class="list">
        {pending.map((request) => (
          <RequestLine key={request.change.id} {...{ play, rule, request }} />
        ))}
      </ul>
      {plain.length > 1 && (
        <button type="button" class="primary" onClick={() => rule(play, ...approving(plain))}>
          {(plain.length < pending.length ? say.approvePlain : say.approveAll)(plain.length)}
        </button>
      )}
    </article>
  );
}

/** For the whole roster. A new character's requests wait to be read with its sheet. */
export function ApproveEveryone({
  roster,
  rule,
}: {
  roster: Member[];
  rule: Rule;
}): JSX.Element | null {
  const asking = roster.filter(
    ({ approved, archived, requests }) =>
      approved && !archived && requests.some(({ state }) => state === "pending"),
  );
  if (asking.length < 2) return null;
  return (
    <button
      type="button"
      class="primary tall"
      onClick={() => rule(asking, (play) => approving(plainRequests(play)))}
    >
      {say.approveEveryone} <small>{refereeWords.found(asking.length)}</small>
    </button>
  );
}
