import "./season.css";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { mayLearn, type Play } from "../../app/character";
import { useOnce } from "../../app/hooks";
import { record } from "../../app/phone";
import { replying, requestsOf, unreadOf } from "../../app/requests";
import type { Change } from "../../rules/changes";
import { seasonWords as say } from "../../words/season/words";
import { words } from "../../words/words";
import { cleanText, LONGEST } from "../builder/fields";
import { Form } from "../widgets/Form";
import { TextField } from "../widgets/TextField";

interface CommentProps {
  label: string;
  required?: boolean;
  onSubmit(comment: string | undefined): Promise<unknown>;
  /** The buttons. */
  children: ComponentChildren;
}

/** A word between a player and a referee. */
export function CommentForm({ label, required, onSubmit, children }: CommentProps): JSX.Element {
  const [typed, setTyped] = useState("");
  const once = useOnce();
  const send = () => once(() => onSubmit(cleanText(typed) || undefined));
  return (
    <Form class="stack" onSubmit={send}>
      <TextField
        label={<small>{label}</small>}
        required={required}
        value={typed}
        maxLength={LONGEST.remark}
        autocomplete="off"
        onInput={setTyped}
      />
      <div class="grid">{children}</div>
    </Form>
  );
}

export const comments = (changes: Change<"request" | "answer" | "reply">[]): JSX.Element[] =>
  changes.flatMap(({ id, data: { comment = "", reason = "" } }) =>
    comment || reason ? (
      <p key={id} class="comment">
        {comment || reason}
      </p>
    ) : (
      []
    ),
  );

/** What referees have sent back, with their comments, until the player has dealt with it. */
export function Returned({ play }: { play: Play }): JSX.Element {
  const { all, objections } = requestsOf(play);
  return (
    <>
      {play.sheet.returned && (
        <section class="card harm stack" aria-label={say.sheetReturned}>
          <b>{say.sheetReturned}</b>
          {comments(objections)}
          <CommentForm
            label={say.message}
            onSubmit={(comment) => record(play, ...replying(objections, comment))}
          >
            <a class="button" href="#/characters/edit">
              {words.edit}
            </a>
            <button type="submit" class="primary">
              {say.askAgain}
            </button>
          </CommentForm>
        </section>
      )}
      {all.map((request) => {
        const [{ id, data }, answers] = [request.change, unreadOf(play, request)];
        const refund = answers.some((answer) => answer.data.refund);
        const title = words.labelled(refund ? say.refunded : say.states.returned, data.name);
        return (
          answers.length > 0 && (
            <section key={id} class="card stack" aria-label={title}>
              <b>{title}</b>
              {comments(answers)}
              <div class="grid">
                <button type="button" onClick={() => record(play, ...replying(answers))}>
                  {say.understood}
                </button>
                {!refund && mayLearn(play) && (
                  <a class="button" href={`#/learn/${data.entry}`}>
                    {say.askAgain}
                  </a>
                )}
              </div>
            </section>
          )
        );
      })}
    </>
  );
}
