import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useNow, useOnce, useStored } from "../../../app/hooks";
import { save } from "../../../app/phone";
import { useUnsaved } from "../../../app/unsaved";
import { gameOf } from "../../../store/ledger";
import { endText } from "../../../ui/conditions/Countdown";
import { Title } from "../../../ui/widgets/Title";
import { conditionName } from "../../../words/conditionName";
import { ago, DAY } from "../../../words/time";
import { words } from "../../../words/words";
import type { RefereeProps } from "../props";
import { Award } from "../season/Award";
import { EventFields } from "../season/EventFields";
import { refereeWords } from "../words";
import { type Choices, isKept, startEvent, startOf } from "./advance";
import { afflictions } from "./afflictions";
import { NewsAge } from "./BoardScreen";
import { eventWords } from "./words";

/** The number comes from the address, so this screen can start that one event and no later one. */
export function NextEvent(props: RefereeProps & { number: number }): JSX.Element {
  const { join, game, roster, number } = props;
  const now = useNow(5000);
  const once = useOnce();
  const [choices = {}, setChoices] = useUnsaved<Choices>(
    gameOf({ join: join.id }),
    `event ${number}`,
  );
  const [insisting, setInsisting] = useState(false);
  // Starting the next event forgets who was there.
  const [unawarded] = useState(
    roster.some((each) => each.present) &&
      roster.every(({ awards }) => awards[game.event] === undefined),
  );
  const start = useStored((tx) => startOf(tx, join.id, game.event), `${game.event}`);
  const started = start && eventWords.started(game.event, ago(start, now));
  if (game.event >= number) {
    return (
      <>
        <Title text={eventWords.event(game.event)} />
        <p class="card good" role="status">
          {started} {eventWords.refilled}
        </p>
        <a class="button" href="#/referee">
          {refereeWords.sections.roster}
        </a>
      </>
    );
  }
  const lasting = afflictions(roster, "lasting", now);
  const dying = afflictions(roster, "dying", now).length;
  const counters = (label: string, kept: boolean) => {
    const all = game.grimoire.counters.filter(({ refill }) => (refill === "never") === kept);
    return all.length > 0 && <p>{words.labelled(label, all.map(({ name }) => name).join(", "))}</p>;
  };
  const begin = async () => {
    if (await save((tx) => startEvent(tx, join.id, number, choices).then(() => true))) setChoices();
  };
  // Most likely, another referee has just done what this one came to do.
  const hasty = !!start && now - start < DAY && !insisting;
  return (
    <>
      <Title text={eventWords.nextEvent} back="/referee/wrapup" />
      {unawarded && <Award {...props} />}
      <EventFields {...props} event={number} />
      <p>{eventWords.aboutNext}</p>
      {counters(eventWords.countersRefilled, false)}
      {counters(eventWords.countersKept, true)}
      <NewsAge join={join} now={now} />
      {dying > 0 && <p class="note">{eventWords.stillDying(dying)}</p>}
      {lasting.length > 0 && (
        <fieldset>
          <legend>{eventWords.whatStays}</legend>
          <div class="tiles">
            {lasting.map(({ member, condition }) => {
              const kept = isKept(condition, choices, now);
              return (
                <button
                  key={member.character + condition.id}
                  type="button"
                  class="victim"
                  aria-pressed={kept}
                  onClick={() => setChoices({ ...choices, [condition.id]: !kept })}
                >
                  {words.labelled(member.name, kept ? eventWords.kept : eventWords.dropped)}{" "}
                  <small>
                    {conditionName(condition)} · {endText(condition, now)}
                  </small>
                </button>
              );
            })}
          </div>
        </fieldset>
      )}
      {hasty ? (
        <div class="card harm stack">
          <b>{started}</b>
          <button type="button" onClick={() => setInsisting(true)}>
            {eventWords.insist}
          </button>
        </div>
      ) : (
        <button type="button" class="primary play" onClick={() => once(begin)}>
          {eventWords.start(number)}
        </button>
      )}
    </>
  );
}
