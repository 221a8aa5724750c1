import "./abilities.css";
import type { JSX } from "preact";
import type { Play } from "../../app/character";
import { useNow, useOnce } from "../../app/hooks";
import { record } from "../../app/phone";
import { type Condition, isStat } from "../../rules/conditions";
import { LOCAL } from "../../store/ledger";
import { abilityWords } from "../../words/abilities/words";
import { conditionName } from "../../words/conditionName";
import { conditionWords } from "../../words/conditions/words";
import { modifierText, unitOfKey, unitText } from "../../words/grimoire/entryText";
import { clockTime, HOUR, lengthText, stopwatch } from "../../words/time";
import { Emblem } from "../widgets/Emblem";
import { RichText } from "../widgets/RichText";

interface Props {
  play: Play;
  condition: Condition;
}

/** What a condition or an effect changes while it holds, and whom it came from. */
export function Modifiers({ play: { sheet }, condition }: Props): JSX.Element {
  const { id, source, entry } = condition;
  const kept = [entry?.words?.effect, entry?.words?.duration].filter(Boolean).join(" · ");
  const lines = [
    ...sheet.bonuses
      .filter(({ effect }) => effect === id)
      .map(({ of, by }) =>
        modifierText(
          { ...unitOfKey(of), by, mode: isStat({ of }) ? undefined : "max" },
          sheet.counters,
        ),
      ),
    ...sheet.reserves
      .filter(({ effect }) => effect === id)
      .map(
        ({ of, current, max }) =>
          `+${current}/${max}\xa0${unitText(unitOfKey(of), sheet.counters)}`,
      ),
  ];
  return (
    <>
      {lines.length > 0 && <p class="happens">{lines.join(", ")}</p>}
      {kept && <p class="happens">{kept}</p>}
      {source && <small>{abilityWords.from(source)}</small>}
    </>
  );
}

function TimeLeft({ condition, solo }: { condition: Condition; solo: boolean }): JSX.Element {
  const { entry, deadline, length } = condition;
  const now = useNow(deadline === null ? 0 : 250);
  if (deadline === null) {
    const lasts =
      entry?.length && length ? lengthText(length) : !solo && abilityWords.untilNextEvent;
    return <small>{!entry?.words?.duration && lasts}</small>;
  }
  if (deadline - now > HOUR) return <b>{conditionWords.until(clockTime(deadline, now))}</b>;
  return <b role="timer">{stopwatch(deadline - now)}</b>;
}

/** The text of an effect that nothing else describes. */
const textOf = ({ entry }: Condition) =>
  !entry?.modifiers?.length && !entry?.words?.effect && entry?.description;

const mayEnd = ({ play, condition }: Props) => play.join === LOCAL && condition.deadline === null;

/** Whether it needs a row of its own. */
export const isWide = (props: Props): boolean => mayEnd(props) || !!textOf(props.condition);

/** An effect with no danger, with the time that it has left. */
export function Effect({ play, condition }: Props): JSX.Element {
  const once = useOnce();
  const { entry } = condition;
  const name = conditionName(condition);
  const text = textOf(condition);
  return (
    <article class="card good row effect" aria-label={name}>
      <Emblem category={entry?.category} />
      <div class="grow">
        <h2>{name}</h2>
        <div class="gist">
          <TimeLeft condition={condition} solo={play.join === LOCAL} />
          <Modifiers play={play} condition={condition} />
        </div>
      </div>
      {entry && mayEnd({ play, condition }) && (
        <button
          type="button"
          class="play"
          onClick={() =>
            once(() => record(play, { kind: "end", data: { condition: condition.id } }))
          }
        >
          {abilityWords.end}
        </button>
      )}
      {text && <RichText text={text} />}
    </article>
  );
}
