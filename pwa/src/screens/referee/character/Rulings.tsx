import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Play } from "../../../app/character";
import { type Draft, type Length, ofKind } from "../../../rules/changes";
import type { Condition } from "../../../rules/conditions";
import { consequence } from "../../../rules/resistances";
import { type Danger, keysOf, type Outcome } from "../../../rules/tables";
import { byUrgency } from "../../../rules/urgency";
import { rollDie } from "../../../store/random";
import { DurationPicker } from "../../../ui/conditions/DurationPicker";
import { Choice } from "../../../ui/widgets/Choice";
import { conditionName } from "../../../words/conditionName";
import { clockTime } from "../../../words/time";
import { words } from "../../../words/words";
import type { Rule, RulingProps } from "../RulingForm";
import { refereeWords } from "../words";
import { Disclose } from "./Disclose";

/** The roll keeps its countdown die, so that changing the outcome back and forth rerolls nothing. */
function override(play: Play, { id, effect }: Condition, danger: Danger, outcome: Outcome): Draft {
  const roll = ofKind(play.ledger.changes, "roll").find((change) => change.id === id);
  const exposure = { danger, effect: play.game.effects.find((each) => each.id === effect?.id) };
  const result = consequence(exposure, outcome, roll?.data.countdown_face ?? rollDie());
  return { kind: "override", data: { condition: id, outcome, ...result } };
}

function ChangeDuration({ play, condition, rule }: RulingProps): JSX.Element {
  const { id, outcome, lethal, start } = condition;
  const [restart, setRestart] = useState(!!outcome);
  // An override starts the countdown again; a duration counts from where it started.
  const draft = (length: Length): Draft =>
    restart && outcome
      ? { kind: "override", data: { condition: id, outcome, lethal, length } }
      : { kind: "duration", data: { condition: id, length } };
  return (
    <>
      <Choice
        label={refereeWords.changeDuration}
        options={outcome ? [true, false] : [false]}
        value={restart}
        onChange={setRestart}
        text={(now) => (now ? refereeWords.now : clockTime(start, play.now))}
      />
      <DurationPicker onPick={(length) => rule(play, draft(length))} />
    </>
  );
}

function ConditionRulings(props: RulingProps): JSX.Element {
  const { play, condition, rule } = props;
  const { id, danger, outcome, ended, effect, nature, start } = condition;
  const name = conditionName(condition);
  return (
    <details aria-label={name}>
      <summary>
        {name}{" "}
        <small>
          {outcome && `${words.outcomes[outcome]} · `}
          {clockTime(start, play.now)}
        </small>
      </summary>
      <div class="stack">
        {!ended && (
          <button
            type="button"
            onClick={() => rule(play, { kind: "lift", data: { condition: id } })}
          >
            {refereeWords.lift}
          </button>
        )}
        {danger && (
          <Choice
            label={refereeWords.override}
            options={keysOf(words.outcomes)}
            value={outcome ?? undefined}
            onChange={(next) =>
              (ended || next !== outcome) && rule(play, override(play, condition, danger, next))
            }
            text={(each) => words.outcomes[each]}
          />
        )}
        {!ended && <ChangeDuration {...props} />}
        {effect?.secret && nature === null && <Disclose {...props} />}
      </div>
    </details>
  );
}

interface Props {
  play: Play;
  rule: Rule;
  children: ComponentChildren;
}

/** On a phone the rulings are far down the page: go there, and unfold the most urgent. */
export function openRulings(): void {
  const rulings = document.querySelector(".rulings");
  rulings?.querySelector("details")?.setAttribute("open", "");
  rulings?.scrollIntoView();
}

/** What only a referee may do to a roll, a condition or a life. */
export function Rulings({ play, rule, children }: Props): JSX.Element {
  const { conditions, past, status } = play.sheet;
  const rolls = past.filter((c) => c.danger).reverse();
  const rulings = (condition: Condition) => (
    <ConditionRulings key={condition.id} {...{ play, condition, rule }} />
  );
  const verdict = (dead: boolean, label: string) => (
    <button type="button" onClick={() => rule(play, { kind: "death", data: { dead } })}>
      {label}
    </button>
  );
  return (
    <section class="card rulings" aria-label={refereeWords.rulings}>
      <div class="stack">
        <h2>{refereeWords.rulings}</h2>
        {children}
      </div>
      {byUrgency(conditions).map(rulings)}
      {rolls.length > 0 && (
        <details>
          <summary>
            {refereeWords.pastRolls} <small>{rolls.length}</small>
          </summary>
          <div>{rolls.map(rulings)}</div>
        </details>
      )}
      <details>
        <summary>{refereeWords.life}</summary>
        <div class="grid">
          {status !== "dead" && verdict(true, refereeWords.kill)}
          {status.startsWith("dead") && verdict(false, words.reverseDeath)}
        </div>
      </details>
    </section>
  );
}
