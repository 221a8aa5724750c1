import "./abilities.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { entriesOf } from "../../app/abilities";
import type { Play } from "../../app/character";
import { putsAndUndos } from "../../rules/grimoire";
import { abilityWords } from "../../words/abilities/words";
import { language } from "../../words/catalogue";
import { costText } from "../../words/grimoire/entryText";
import { RichText } from "../widgets/RichText";
import { byName } from "./EntryList";

/** What a character knows, with the costs, then its description. */
export function Abilities({ play }: { play: Play }): JSX.Element {
  const { about, counters } = play.sheet;
  const puts = putsAndUndos(play.ledger.changes);
  // Most taps change none of them, and Preact skips what it is given again.
  const entries = useMemo(
    () =>
      byName(entriesOf(play)).map((entry) => (
        <a key={entry.id} class="button tall" href={`#/sheet/ability/${entry.id}`}>
          {entry.name} <small>{costText(entry, counters) || entry.category}</small>
        </a>
      )),
    [puts.length, puts.at(-1), play.game, language()],
  );
  return (
    <>
      {entries.length > 0 && (
        <section class="stack" aria-label={abilityWords.abilities}>
          <h2>{abilityWords.abilities}</h2>
          <div class="grid play abilities">{entries}</div>
        </section>
      )}
      {about && (
        <section class="card" aria-label={abilityWords.about}>
          <RichText text={about} />
        </section>
      )}
    </>
  );
}
