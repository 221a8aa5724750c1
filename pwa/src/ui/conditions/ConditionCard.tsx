import "./conditions.css";
import type { ComponentChildren, JSX } from "preact";
import { maySave, saving } from "../../app/abilities";
import type { Play } from "../../app/character";
import { useOnce } from "../../app/hooks";
import { phone, record } from "../../app/phone";
import { type Condition, effectOf, hasKilled } from "../../rules/conditions";
import { conditionName } from "../../words/conditionName";
import { addressing, conditionWords } from "../../words/conditions/words";
import { words } from "../../words/words";
import { Charges, Modifiers } from "../abilities/Effects";
import { Icon } from "../widgets/Icon";
import { RichText } from "../widgets/RichText";
import { AskDuration } from "./AskDuration";
import { Countdown, endText } from "./Countdown";
import { DeathVerdict } from "./DeathVerdict";
import { Remedies } from "./Remedies";
import { SaveButton } from "./SaveButton";
import { StayAwake } from "./StayAwake";

interface Props {
  play: Play;
  condition: Condition;
  /** Controls beside the remedies. */
  children?: ComponentChildren;
}

/** What happens to the character, in a sentence or two. */
export function whatHappens(condition: Condition, referee = false): string {
  if (!condition.danger) return conditionWords.healToStop;
  const suffering = addressing(referee).suffering[condition.danger];
  if (!condition.lethal) return suffering;
  const curable = effectOf(condition)?.remedies.length;
  return `${suffering} ${curable ? conditionWords.fatalUnlessHelped : conditionWords.fatal}`;
}

const RuleLink = ({ condition }: { condition: Condition }) => (
  <a href={`#/rules/${condition.danger ?? "unconscious"}`}>{conditionWords.seeRule}</a>
);

function Killed({ play, condition, children }: Props): JSX.Element {
  const { danger, late_cure, id } = condition;
  const curable = danger && !late_cure && !!effectOf(condition)?.remedies.length;
  return (
    <>
      <p class="verdict" role="alert">
        {words.status.dead_unconfirmed}
      </p>
      {late_cure && <p>{conditionWords.lateCure}</p>}
      <DeathVerdict play={play} condition={id} />
      {curable && (
        <details class="sudden">
          <summary>{conditionWords.lateRemedy}</summary>
          <div class="stack">
            <Remedies play={play} condition={condition} danger={danger} />
          </div>
        </details>
      )}
      {children}
      <RuleLink condition={condition} />
    </>
  );
}

function Running({ play, condition, children }: Props): JSX.Element {
  const once = useOnce();
  const { danger, length, effect, steps, nature, id } = condition;
  const saves = play.sheet.pools.saves.current;

  const save = () => record(play, ...saving(play, id));
  const { description } =
    condition.entry ?? play.game.grimoire.entries.find((e) => e.id === effect?.id) ?? {};
  return (
    <>
      <div class="story">
        <p>
          <b>{whatHappens(condition, play.referee)}</b> <RuleLink condition={condition} />
        </p>
        {description && <RichText text={description} />}
        <Modifiers play={play} condition={condition} />
        {(steps.length > 0 || nature) && (
          <p class="note prose">
            {conditionWords.revealed}{" "}
            <b>{nature ?? (effect?.secret && !play.referee && conditionWords.askNature)}</b>
          </p>
        )}
      </div>
      {(!length || length.unit === "unknown") && <AskDuration play={play} condition={condition} />}
      {danger ? <Remedies {...{ play, condition, danger, children }} /> : children}
      {maySave(play, condition) && <SaveButton left={saves} onSave={() => once(save)} />}
    </>
  );
}

/** One condition: what happens, for how long, who may help and how, and the rule behind it. */
export function ConditionCard({ play, condition, children }: Props): JSX.Element {
  const { danger, outcome, lethal } = condition;
  const killed = hasKilled(condition, play.now);
  const Body = killed ? Killed : Running;
  const name = conditionName(condition);
  return (
    <article class={`card stack condition${lethal ? " harm" : ""}`} aria-label={name}>
      <div class="row">
        <Icon name={danger ?? "heart"} />
        <div class="grow">
          <h2>{name}</h2>
          {outcome && <small>{conditionWords.outcomes[outcome]}</small>}{" "}
          {!killed && condition.length && <b class="until">{endText(condition, play.now)}</b>}
        </div>
        <Charges play={play} condition={condition} />
        {!killed && <Countdown condition={condition} />}
      </div>
      <Body {...{ play, condition, children }} />
      {lethal && !killed && condition.deadline !== null && phone.painted && <StayAwake />}
    </article>
  );
}
