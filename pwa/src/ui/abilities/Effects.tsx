import "./abilities.css";
import type { JSX } from "preact";
import { ending } from "../../app/abilities";
import type { Play } from "../../app/character";
import { useOnce } from "../../app/hooks";
import { record } from "../../app/phone";
import type { Gauge } from "../../app/pools";
import { splitField } from "../../rules/changes";
import type { Condition } from "../../rules/conditions";
import { LOCAL } from "../../store/ledger";
import { abilityWords } from "../../words/abilities/words";
import { conditionName } from "../../words/conditionName";
import { conditionWords } from "../../words/conditions/words";
import { modifierText, unitText } from "../../words/grimoire/entryText";
import { clockTime, HOUR, lengthText, stopwatch } from "../../words/time";
import { RichText } from "../widgets/RichText";

interface Props {
  play: Play;
  condition: Condition;
}

/** What a condition or an effect changes while it holds, and whom it came from. */
export function Modifiers({ play: { sheet }, condition }: Props): JSX.Element {
  const { id, source } = condition;
  const lines = [
    ...sheet.bonuses.filter(({ effect }) => effect === id).map((bonus) => modifierText(bonus, [])),
    ...sheet.reserves
      .filter(({ effect }) => effect === id)
      .map(({ of: key, current, max }) => {
        const [of, counter] = splitField(key);
        return `+${current}/${max}\xa0${unitText({ of, counter } as Gauge, sheet.counters)}`;
      }),
  ];
  return (
    <>
      {lines.length > 0 && <p class="happens">{lines.join(", ")}</p>}
      {source && <small>{abilityWords.from(source)}</small>}
    </>
  );
}

function Effect({ play, condition }: Props): JSX.Element {
  const once = useOnce();
  const { entry, deadline, length } = condition;
  const name = conditionName(condition);
  const left = (deadline ?? 0) - play.now;
  const solo = play.join === LOCAL;
  return (
    <article class="card row effect" aria-label={name}>
      <div class="grow">
        <h2>{name}</h2>
        <Modifiers play={play} condition={condition} />
      </div>
      {deadline === null ? (
        <small>
          {entry?.length && length ? lengthText(length) : !solo && abilityWords.untilNextEvent}
        </small>
      ) : left > HOUR ? (
        <b>{conditionWords.until(clockTime(deadline, play.now))}</b>
      ) : (
        <b role="timer">{stopwatch(left)}</b>
      )}
      {solo && entry && deadline === null && (
        <button
          type="button"
          class="play"
          onClick={() => once(() => record(play, ...ending(play, entry, abilityWords.end)))}
        >
          {abilityWords.end}
        </button>
      )}
      {entry?.description && !entry.modifiers?.length && <RichText text={entry.description} />}
    </article>
  );
}

/** The effects with no danger, each with the time that it has left. */
export function Effects({ play, effects }: { play: Play; effects: Condition[] }): JSX.Element {
  return (
    <>
      {effects.map((condition) => (
        <Effect key={condition.id} play={play} condition={condition} />
      ))}
    </>
  );
}
