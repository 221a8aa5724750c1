import "./abilities.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { entriesOf } from "../../app/abilities";
import type { Play } from "../../app/character";
import { abilityWords } from "../../words/abilities/words";
import { costText } from "../../words/grimoire/entryText";
import { RichText } from "../widgets/RichText";
import { byName } from "./EntryList";

/** What a character knows, with the costs, then its description. */
export function Abilities({ play }: { play: Play }): JSX.Element {
  const { about, counters } = play.sheet;
  const entries = useMemo(() => byName(entriesOf(play)), [play.sheet]);
  return (
    <>
      {entries.length > 0 && (
        <section class="stack" aria-label={abilityWords.abilities}>
          <h2>{abilityWords.abilities}</h2>
          <div class="grid play abilities">
            {entries.map((entry) => (
              <a key={entry.id} class="button tall" href={`#/sheet/ability/${entry.id}`}>
                {entry.name} <small>{costText(entry, counters) || entry.category}</small>
              </a>
            ))}
          </div>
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
