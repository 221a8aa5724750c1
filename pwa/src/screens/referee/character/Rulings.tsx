import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Play } from "../../../app/character";
import { useWakeLock } from "../../../app/wakeLock";
import { byReferee, type Draft, references } from "../../../rules/changes";
import { type Condition, hasKilled } from "../../../rules/conditions";
import { liveChanges } from "../../../rules/history";
import { byUrgency } from "../../../rules/urgency";
import { durationDraft } from "../../../ui/conditions/AskDuration";
import { DurationPicker } from "../../../ui/conditions/DurationPicker";
import { abilityWords } from "../../../words/abilities/words";
import { conditionName } from "../../../words/conditionName";
import { conditionWords } from "../../../words/conditions/words";
import { modifierText } from "../../../words/grimoire/entryText";
import { dotted } from "../../../words/lists";
import { clockTime } from "../../../words/time";
import { words } from "../../../words/words";
import { Deadline } from "../event/AfflictionList";
import { useSignature } from "../FirstName";
import type { Rule, RulingProps } from "../RulingForm";
import { refereeWords } from "../words";
import { ChangeDuration, ChangeOutcome, deathOf } from "./ChangeRoll";
import { Disclose } from "./Disclose";
import { Pools } from "./Pools";
import { Treatment } from "./Treatment";

/** `ruled` says who last ruled on it. */
type RollProps = RulingProps & { ruled: string | undefined };

/** A roll or a condition, which unfolds into the ways to change it. */
function Roll(props: RollProps): JSX.Element {
  const { play, condition, ruled } = props;
  const { danger, outcome, ended, effect, nature, start } = condition;
  const name = conditionName(condition);
  return (
    <details aria-label={name}>
      <summary>
        {!ended && <Deadline condition={condition} />}
        <b>{name}</b>{" "}
        <small>
          {outcome && `${conditionWords.outcomes[outcome]} · `}
          {clockTime(start, play.now)}
        </small>{" "}
        {ruled && <small>{words.labelled(refereeWords.ruledBy, ruled)}</small>}{" "}
        {!ended && (
          <small class="hint">{danger || !effect ? refereeWords.changeRoll : words.duration}</small>
        )}
      </summary>
      <div class="stack">
        {danger && <ChangeOutcome {...props} danger={danger} />}
        {!ended && <ChangeDuration {...props} />}
        {effect?.secret && nature === null && <Disclose {...props} />}
      </div>
    </details>
  );
}

/** What an entry does while it holds, and whom it came from. */
function Modifiers({ play, condition: { entry, source } }: RulingProps): JSX.Element | null {
  const modifiers = entry?.modifiers?.map((each) => modifierText(each, play.sheet.counters));
  const text = dotted(modifiers?.join(", "), source && abilityWords.from(source));
  return text ? <p>{text}</p> : null;
}

function OpenCondition(props: RollProps): JSX.Element {
  const { play, condition, rule } = props;
  const { lethal, length, steps, nature } = condition;
  return (
    <article class={`card stack${lethal ? " harm" : ""}`} aria-label={conditionName(condition)}>
      <Roll {...props} />
      <Modifiers {...props} />
      {(steps.length > 0 || nature) && (
        <p class="note prose">
          {conditionWords.revealed} <b>{nature}</b>
        </p>
      )}
      <Treatment {...props} />
      {!length && (
        <>
          <h3>{conditionWords.askDuration}</h3>
          <DurationPicker onPick={(picked) => rule(play, durationDraft(condition, picked))} />
        </>
      )}
    </article>
  );
}

interface Props {
  play: Play;
  rule: Rule;
  /** The field for the reason, which every control here takes. */
  children: ComponentChildren;
}

/** A character's conditions, pools and life, as a referee rules on them: most urgent first. */
export function Rulings({ play, rule, children }: Props): JSX.Element {
  const { conditions, effects, past, status, paused } = play.sheet;
  const signature = useSignature(play.join);
  const { changes } = play.ledger;
  const rulings = useMemo(() => liveChanges(changes).filter(byReferee), [changes]);
  const death = deathOf(play);
  const dying = conditions.some((c) => c.lethal && !hasKilled(c, play.now));
  useWakeLock(dying && !paused);
  const rolls = past.filter((c) => c.danger).reverse();
  const about = (condition: Condition) => {
    const { id } = condition;
    const last = rulings.findLast((each) => each.id === id || references(each).includes(id));
    return { play, rule, condition, ruled: last && signature(last) };
  };
  const button = (label: string, draft: Draft) => (
    <button type="button" onClick={() => rule(play, draft)}>
      {label}
    </button>
  );
  const revive = button(conditionWords.reverseDeath, { kind: "death", data: { dead: false } });
  return (
    <section class="stack rulings" aria-label={refereeWords.rulings}>
      {children}
      {death && (
        <div class="card harm stack">
          <h2>{words.status.dead}</h2>
          <p>{words.labelled(refereeWords.ruledBy, signature(death))}</p>
          {revive}
        </div>
      )}
      {byUrgency(conditions)
        .concat(effects)
        .map((condition) => (
          <OpenCondition key={condition.id} {...about(condition)} />
        ))}
      <Pools {...{ play, rule }} />
      {(dying || paused) &&
        button(paused ? conditionWords.resume : conditionWords.gameStop, {
          kind: "pause",
          data: { paused: !paused },
        })}
      <div class="folds">
        {rolls.length > 0 && (
          <details>
            <summary>
              {refereeWords.pastRolls} <small>{rolls.length}</small>
            </summary>
            {rolls.map((condition) => (
              <Roll key={condition.id} {...about(condition)} />
            ))}
          </details>
        )}
        {status !== "dead" && (
          <details>
            <summary>{refereeWords.life}</summary>
            {button(refereeWords.kill, { kind: "death", data: { dead: true } })}
          </details>
        )}
      </div>
    </section>
  );
}
