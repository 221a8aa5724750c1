import "./abilities.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Play } from "../../app/character";
import { chargesOf, discharging, ending, mayEnd } from "../../app/effects";
import { useNow, useOnce } from "../../app/hooks";
import { act, record } from "../../app/phone";
import { type Condition, isStat } from "../../rules/conditions";
import { LOCAL } from "../../store/ledger";
import { abilityWords } from "../../words/abilities/words";
import { conditionName } from "../../words/conditionName";
import { conditionWords } from "../../words/conditions/words";
import { heldText, modifierText, unitOfKey, unitText } from "../../words/grimoire/entryText";
import { grimoireWords } from "../../words/grimoire/words";
import { dotted } from "../../words/lists";
import { stopwatch } from "../../words/stopwatch";
import { clockTime, HOUR, lengthText } from "../../words/time";
import { words } from "../../words/words";
import { Emblem } from "../widgets/Emblem";
import { Icon } from "../widgets/Icon";
import { Pips } from "../widgets/Pips";
import { RichText } from "../widgets/RichText";

interface Props {
  play: Play;
  condition: Condition;
}

/** What a condition or an effect changes while it holds, and whom it came from. */
export function Modifiers({ play: { sheet }, condition }: Props): JSX.Element {
  const { id, source, entry } = condition;
  // Where there is no clock, an effect's card gives those words in its place.
  const duration = (condition.danger || !heldText(entry)) && entry?.words?.duration;
  const kept = dotted(entry?.words?.effect, duration);
  const lines = [
    ...sheet.bonuses
      .filter(({ effect }) => effect === id)
      .map(({ of, by }) =>
        modifierText(
          { ...unitOfKey(of), by, mode: isStat({ of }) ? undefined : "max" },
          sheet.counters,
        ),
      ),
    ...(entry?.modifiers ?? [])
      .filter(({ mode }) => mode === "returns")
      .map((loss) => modifierText(loss, sheet.counters)),
    ...(entry?.wards ?? []).map((danger) => grimoireWords.wards(words.fields[danger])),
    ...sheet.reserves
      .filter(({ effect, of }) => effect === id && of !== "charges")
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

function TimeLeft({
  condition,
  solo,
}: {
  condition: Condition;
  solo: boolean;
}): JSX.Element | null {
  const { entry, deadline, length } = condition;
  const now = useNow(deadline === null ? 0 : 250);
  const held = heldText(entry);
  if (held || deadline === null) {
    const lasts =
      entry?.length && length
        ? lengthText(length)
        : !solo && !entry?.charges && abilityWords.untilNextEvent;
    return held || lasts ? <small>{held || lasts}</small> : null;
  }
  if (deadline - now > HOUR) return <b>{conditionWords.until(clockTime(deadline, now))}</b>;
  return (
    <b role="timer" data-deadline={deadline}>
      {stopwatch(deadline - now)}
    </b>
  );
}

/** The text of an effect that nothing else describes. */
const textOf = ({ entry }: Condition) =>
  !entry?.modifiers?.length && !entry?.words?.effect && entry?.description;

/** An effect's charges, tapped off one by one. */
export function Charges({ play, condition: { id } }: Props): JSX.Element | null {
  const charges = chargesOf(play, id);
  if (!charges) return null;
  const left = `${charges.current} ${grimoireWords.charge(charges.current)}`;
  return (
    <button
      type="button"
      class="play tall charges"
      data-repeats
      aria-label={words.less(left)}
      disabled={!charges.current}
      onClick={() => act(play, (stored) => discharging(stored, id))}
    >
      <span>
        <Icon path="M5 12h14" />
        <Pips {...charges} />
      </span>
      <small>{left}</small>
    </button>
  );
}

/** An effect with no danger, with the time that it has left. */
export function Effect({ play, condition }: Props): JSX.Element {
  const once = useOnce();
  const { entry } = condition;
  const name = conditionName(condition);
  const text = textOf(condition);
  const endable = useMemo(() => mayEnd(play, condition), [condition.id]);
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
      <Charges play={play} condition={condition} />
      {endable && (
        <button
          type="button"
          class="play"
          onClick={() => once(() => record(play, ending(condition.id)))}
        >
          {abilityWords.end}
        </button>
      )}
      {text && <RichText text={text} />}
    </article>
  );
}
