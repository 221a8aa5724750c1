import type { JSX } from "preact";
import { entryTaken } from "../../app/abilities";
import { phone } from "../../app/phone";
import type { Entry } from "../../rules/changes";
import { rollWords } from "../../words/roll/words";
import { EntryList } from "../abilities/EntryList";
import { EntrySummary } from "../abilities/EntrySummary";

/** Since the app opened, latest first. A referee's rolls for others are on no sheet of theirs. */
const picked: string[] = [];

/** The entries lately picked, or taken by the character on screen, latest first. */
export const recentEntries = (): string[] =>
  picked.concat(
    (phone.playing?.ledger.changes ?? []).flatMap((c) => entryTaken(c) ?? []).reverse(),
  );

interface Props {
  named: Entry[];
  effect: Entry | undefined;
  /** With the empty id for the ordinary danger. */
  onChange(id: string): void;
}

/** The ordinary danger or one of the game's entries, if it has any. */
export function EffectChoice({ named, effect, onChange }: Props): JSX.Element | null {
  if (!named.length) return null;
  return (
    <div class="stack">
      <EntryList
        label={rollWords.effect}
        items={[{ id: "", name: rollWords.ordinary }, ...named]}
        first={["", ...recentEntries()]}
        pressed={[effect?.id ?? ""]}
        onPick={(id) => {
          picked.unshift(id);
          onChange(id);
        }}
      />
      {effect && <EntrySummary entry={effect} counters={phone.game.grimoire.counters} />}
    </div>
  );
}
