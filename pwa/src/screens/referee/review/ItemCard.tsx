import type { ComponentChildren, JSX } from "preact";
import type { Play } from "../../../app/character";
import type { ReviewItem } from "../../../rules/history";
import type { Place } from "../../../store/ledger";
import { Disclose } from "../character/Disclose";
import type { Rule } from "../RulingForm";
import { refereeWords } from "../words";
import type { Question } from "./question";
import { characterQuestion } from "./questions";
import { reviewWords } from "./words";

export const isDeath = ({ kind }: ReviewItem): boolean => kind === "death" || kind === "late_cure";

interface Props {
  item: ReviewItem;
  question: Question;
  place: Place;
  rule: Rule;
  children?: ComponentChildren;
}

export function ItemCard({ item, question, place, rule, children }: Props): JSX.Element {
  const title = { ...refereeWords.items, ...reviewWords.items }[item.kind];
  return (
    <article class={`card stack item${isDeath(item) ? " harm" : ""}`} aria-label={title}>
      <div>
        <b>{title}</b>
        {question.facts.map((fact, index) => (
          <p key={index}>{fact}</p>
        ))}
      </div>
      {question.warnings?.map((warning) => (
        <p key={warning} class="note">
          {warning}
        </p>
      ))}
      {children || (
        <div class="grid">
          {question.answers.map(([label, ...drafts]) => (
            <button key={label} type="button" class="prose" onClick={() => rule(place, ...drafts)}>
              {label}
            </button>
          ))}
        </div>
      )}
    </article>
  );
}

export function CharacterItems(props: {
  play: Play;
  items: ReviewItem[];
  rule: Rule;
}): JSX.Element {
  const { play, items, rule } = props;
  const { conditions, past } = play.sheet;
  return (
    <>
      {items.map((item) => {
        const secret =
          item.kind === "secret" && [...conditions, ...past].find((c) => c.id === item.changes[0]);
        return (
          <ItemCard
            key={item.kind + item.changes}
            question={characterQuestion(item, play)}
            place={play}
            {...{ item, rule }}
          >
            {secret && <Disclose condition={secret} {...{ play, rule }} />}
          </ItemCard>
        );
      })}
    </>
  );
}
