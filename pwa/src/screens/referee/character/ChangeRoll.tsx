import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Play } from "../../../app/character";
import { type Change, type Draft, type Length, ofKind } from "../../../rules/changes";
import { liveChanges } from "../../../rules/history";
import { consequence } from "../../../rules/resistances";
import { type Danger, keysOf, type Outcome } from "../../../rules/tables";
import { DurationPicker } from "../../../ui/conditions/DurationPicker";
import { Choice } from "../../../ui/widgets/Choice";
import { conditionWords } from "../../../words/conditions/words";
import { clockTime } from "../../../words/time";
import type { RulingProps } from "../RulingForm";
import { refereeWords } from "../words";
import { exposureOf, overriding } from "./drafts";

/** The ruling that a dead character died by. */
export const deathOf = ({ sheet, ledger }: Play): Change<"death"> | undefined =>
  sheet.status === "dead"
    ? ofKind(liveChanges(ledger.changes), "death").findLast(({ role }) => role === "referee")
    : undefined;

/** Changing the fatal roll takes the death back. No other roll can start a countdown on the dead. */
export function ChangeOutcome(props: RulingProps & { danger: Danger }): JSX.Element {
  const { play, condition, danger, rule } = props;
  const { id, outcome, ended } = condition;
  const death = deathOf(play);
  const fatal = !!death && ended === "fatal" && (death.data.condition ?? id) === id;
  const exposure = exposureOf(play, condition, danger);
  const change = (next: Outcome) => {
    const revival: Draft[] = fatal ? [{ kind: "death", data: { dead: false, condition: id } }] : [];
    rule(play, ...revival, ...overriding(play, id, next));
  };
  return (
    <Choice
      label={fatal ? refereeWords.overrideFatal : refereeWords.override}
      options={keysOf(conditionWords.outcomes).filter(
        (each) => !death || fatal || !consequence(exposure, each, 1).lethal,
      )}
      value={outcome ?? undefined}
      onChange={(next) => (next !== outcome || (ended && !fatal)) && change(next)}
      text={(each) => conditionWords.outcomes[each]}
    />
  );
}

export function ChangeDuration({ play, condition, rule }: RulingProps): JSX.Element {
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
