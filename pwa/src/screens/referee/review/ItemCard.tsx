import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Play } from "../../../app/character";
import type { Change } from "../../../rules/changes";
import type { ReviewItem } from "../../../rules/history";
import type { Ledger } from "../../../store/ledger";
import { Disclose } from "../character/Disclose";
import { useSignature } from "../FirstName";
import type { Rule } from "../RulingForm";
import { replacing } from "../replaces";
import { refereeWords } from "../words";
import type { Question } from "./question";
import { characterQuestion } from "./questions";
import { reviewWords } from "./words";

export const isDeath = ({ kind }: ReviewItem): boolean => kind === "death" || kind === "late_cure";

interface Props {
  item: ReviewItem;
  question: Question;
  ledger: Ledger;
  rule: Rule;
  children?: ComponentChildren;
}

function Sources({ join, sources }: { join: string; sources: [string, Change][] }): JSX.Element {
  const signature = useSignature(join);
  return (
    <ul class="list soft">
      {sources.map(([value, change]) => (
        <li key={change.id}>{reviewWords.gave(value, signature(change))}</li>
      ))}
    </ul>
  );
}

export function ItemCard({ item, question, ledger, rule, children }: Props): JSX.Element {
  const title = { ...refereeWords.items, ...reviewWords.items }[item.kind];
  return (
    <article class={`card stack item${isDeath(item) ? " harm" : ""}`} aria-label={title}>
      <div>
        <b>{title}</b>
        {question.facts.map((fact, index) => (
          <p key={index}>{fact}</p>
        ))}
        {question.sources && <Sources join={ledger.join} sources={question.sources} />}
      </div>
      {question.warnings?.map((warning) => (
        <p key={warning} class="note">
          {warning}
        </p>
      ))}
      {children || (
        <div class="grid">
          {question.answers.map(([label, ...drafts]) => (
            <button
              key={label}
              type="button"
              class="prose"
              onClick={() => rule(ledger, ...replacing(drafts, ledger.changes))}
            >
              {label}
            </button>
          ))}
        </div>
      )}
    </article>
  );
}

interface ItemsProps {
  play: Play;
  items: ReviewItem[];
  rule: Rule;
}

function Item({ play, item, rule }: Omit<ItemsProps, "items"> & { item: ReviewItem }): JSX.Element {
  const { conditions, past } = play.sheet;
  const secret =
    item.kind === "secret" && [...conditions, ...past].find((c) => c.id === item.changes[0]);
  return (
    <ItemCard question={characterQuestion(item, play)} ledger={play.ledger} {...{ item, rule }}>
      {secret && <Disclose condition={secret} {...{ play, rule }} />}
    </ItemCard>
  );
}

/** Each of these takes an answer of its own. */
const SINGULAR = ["conflict", "secret", "death", "late_cure"];
const FEW = 2;
const PAGE = 10;

/** Items of one kind. More than a few make one card, whose answers settle them all. */
function LikeItems({ play, items, rule }: ItemsProps): JSX.Element {
  const [shown, setShown] = useState(0);
  const [first] = items;
  const grouped = first && items.length > FEW && !SINGULAR.includes(first.kind);
  const cards = (grouped ? items.slice(0, shown) : items).map((item) => (
    <Item key={`${item.changes} ${item.field}`} {...{ play, item, rule }} />
  ));
  if (!grouped) return <>{cards}</>;
  const ask = (item: ReviewItem) => characterQuestion(item, play);
  const answerAll = (label: string) => {
    const drafts = items.flatMap((item) =>
      ask(item).answers.flatMap(([answer, ...drafts]) => (answer === label ? drafts : [])),
    );
    rule(play, ...replacing(drafts, play.ledger.changes));
  };
  const latest = items.slice(-FEW).flatMap((item) => ask(item).facts);
  const question = { ...ask(first), facts: ["…", ...latest] };
  return (
    <>
      <ItemCard item={first} ledger={play.ledger} {...{ question, rule }}>
        <div class="grid">
          {question.answers.map(([label]) => (
            <button key={label} type="button" onClick={() => answerAll(label)}>
              {reviewWords.forAll(label, items.length)}
            </button>
          ))}
        </div>
      </ItemCard>
      {cards}
      {shown < items.length && (
        <button type="button" class="quiet" onClick={() => setShown(shown + PAGE)}>
          {shown ? refereeWords.showMore : reviewWords.oneByOne}
        </button>
      )}
    </>
  );
}

export function CharacterItems({ play, items, rule }: ItemsProps): JSX.Element {
  return (
    <>
      {[...new Set(items.map(({ kind }) => kind))].map((kind) => (
        <LikeItems key={kind} items={items.filter((i) => i.kind === kind)} {...{ play, rule }} />
      ))}
    </>
  );
}
