import type { JSX } from "preact";
import { useNow } from "../../../app/hooks";
import { keysOf } from "../../../rules/tables";
import type { Join } from "../../../store/join";
import { Title } from "../../../ui/widgets/Title";
import { ago } from "../../../words/time";
import { words } from "../../../words/words";
import type { RefereeProps } from "../props";
import { refereeWords } from "../words";
import { AfflictionList } from "./AfflictionList";
import { afflictions } from "./afflictions";
import { eventWords } from "./words";

/** Stays in sight while the list scrolls: a cure may be waiting on a phone with no signal. */
export function NewsAge({ join, now }: { join: Join; now: number }): JSX.Element {
  return (
    <p class="note news-age">
      <b>{join.lastSync ? words.synced(ago(join.lastSync, now)) : words.neverSynced}.</b>{" "}
      {eventWords.mayBeStale}
    </p>
  );
}

/** `#/referee/board`: who is dying, enchanted or cursed. */
export function BoardScreen({ join, roster }: RefereeProps): JSX.Element {
  const now = useNow(1000);
  const stages = keysOf(eventWords.stages)
    .map((stage) => ({ title: eventWords.stages[stage], all: afflictions(roster, stage, now) }))
    .filter(({ all }) => all.length);
  return (
    <>
      <Title text={refereeWords.sections.board} />
      <div class="stack">
        <NewsAge join={join} now={now} />
        {stages.map(({ title, all }) => (
          <section key={title} class="stack" aria-label={title}>
            <h2>
              {title} ({all.length})
            </h2>
            <AfflictionList all={all} now={now} />
          </section>
        ))}
        {!stages.length && <p class="card">{eventWords.quiet}</p>}
      </div>
    </>
  );
}
