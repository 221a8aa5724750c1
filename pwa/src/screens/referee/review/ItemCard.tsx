import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Play } from "../../../app/character";
import { useStored } from "../../../app/hooks";
import { type Change, ofKind } from "../../../rules/changes";
import { item, type ReviewItem } from "../../../rules/history";
import type { Ledger } from "../../../store/ledger";
import { comments } from "../../../ui/season/Returned";
import { words } from "../../../words/words";
import { Disclose } from "../character/Disclose";
import { useSignature } from "../FirstName";
import type { Rule } from "../RulingForm";
import { replacing } from "../replaces";
import { Answers, RequestsCard } from "../season/Requests";
import { rulingWords } from "../season/words";
import { refereeWords } from "../words";
import { approvalQuestion } from "./approval";
import { actionsOf, type Question } from "./question";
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

const answerButtons = ({ answers }: Question, ledger: Ledger, rule: Rule) =>
  answers.map(([label, ...drafts]) => (
    <button
      key={label}
      type="button"
      class="prose"
      onClick={() => rule(ledger, ...replacing(drafts, ledger.changes))}
    >
      {label}
    </button>
  ));

export function ItemCard({ item, question, ledger, rule, children }: Props): JSX.Element {
  const title = { ...refereeWords.items, ...reviewWords.items, ...rulingWords.items }[item.kind];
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
      {children || <div class="grid">{answerButtons(question, ledger, rule)}</div>}
    </article>
  );
}

interface ItemsProps {
  play: Play;
  items: ReviewItem[];
  rule: Rule;
}

/** A new character. One that was sent back is out of review, and can still be approved from its sheet. */
export function Approval({ play, rule }: Omit<ItemsProps, "items">): JSX.Element | null {
  const { sheet, ledger } = play;
  const roster = useStored(sheet.follows ? (tx) => tx.summaries(play.join) : null);
  const [create] = ofKind(ledger.changes, "create");
  if (!create || (sheet.follows && !roster)) return null;
  const question = approvalQuestion(play, roster ?? []);
  const live = actionsOf(play).ordered.filter(actionsOf(play).isLive);
  const objections = ofKind(live, "answer").filter(({ data }) => data.request === create.id);
  const replies = ofKind(live, "reply").filter(({ data }) =>
    data.answers.includes(objections.at(-1)?.id ?? ""),
  );
  const sendBack = (comment?: string) =>
    rule(play, { kind: "answer", data: { request: create.id, approved: false, comment } });
  return (
    <ItemCard item={item("approval", create.id)} {...{ question, ledger, rule }}>
      {objections.length > 0 && (
        <small>{sheet.returned ? rulingWords.awaitsPlayer : rulingWords.mended}</small>
      )}
      {comments([...objections.slice(-1), ...replies])}
      <Answers key={objections.length} onSendBack={sendBack}>
        {answerButtons(question, ledger, rule)}
      </Answers>
    </ItemCard>
  );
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
const SINGULAR = [
  "conflict",
  "secret",
  "death",
  "late_cure",
  "overdrawn",
  "odd_purchase",
  "lost_raise",
  "bought_twice",
];
const FEW = 2;
const PAGE = 10;

/** Items of one kind. More than a few make one card, whose answers settle them all. */
function LikeItems({ play, items, rule }: ItemsProps): JSX.Element {
  const [shown, setShown] = useState(0);
  const [first] = items;
  if (first?.kind === "approval") return <Approval {...{ play, rule }} />;
  if (first?.kind === "request") return <RequestsCard {...{ play, rule }} />;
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
          {shown ? words.showMore : reviewWords.oneByOne}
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
