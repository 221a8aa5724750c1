import type { JSX } from "preact";
import type { Play } from "../../app/character";
import { useOnce } from "../../app/hooks";
import { record } from "../../app/phone";
import type { Draft, Length } from "../../rules/changes";
import type { Condition } from "../../rules/conditions";
import { durationFactor, scaled } from "../../rules/resistances";
import { conditionWords } from "../../words/conditions/words";
import { DurationPicker } from "./DurationPicker";

const factorOf = (c: Condition) => (c.lethal || !c.outcome ? null : durationFactor(c.outcome));

/** Gives a condition the spell's duration, halved or doubled as its outcome demands. */
export const durationDraft = (condition: Condition, length: Length): Draft<"duration"> => ({
  kind: "duration",
  data: { condition: condition.id, length: scaled(length, factorOf(condition)) },
});

/** The app never invents a spell's duration: it asks, once the effect has taken hold. */
export function AskDuration(props: { play: Play; condition: Condition }): JSX.Element {
  const { play, condition } = props;
  const once = useOnce();
  const factor = factorOf(condition);
  const give = (length: Length) => record(play, durationDraft(condition, length));
  return (
    <details open={!condition.length}>
      <summary>
        {conditionWords.askDuration}{" "}
        {factor && <span class="badge">{conditionWords.factor(factor)}</span>}
      </summary>
      <DurationPicker onPick={(length) => once(() => give(length))} />
    </details>
  );
}
