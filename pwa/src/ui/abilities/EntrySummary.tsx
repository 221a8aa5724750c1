import type { ComponentChildren, JSX } from "preact";
import type { Entry } from "../../rules/changes";
import { effectText } from "../../words/grimoire/entryText";
import { RichText } from "../widgets/RichText";

interface Props {
  entry: Entry;
  counters: { id: string; name: string }[];
  children?: ComponentChildren;
}

/** What an entry does, and its text. Never its revelation. */
export function EntrySummary({ entry, counters, children }: Props): JSX.Element {
  const effect = effectText(entry, counters);
  return (
    <div class="card stack">
      {children}
      {effect && <b>{effect}</b>}
      {entry.description && <RichText text={entry.description} />}
    </div>
  );
}
