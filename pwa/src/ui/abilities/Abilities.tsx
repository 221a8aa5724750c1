import "./abilities.css";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { unpaid } from "../../app/abilities";
import { entriesOf } from "../../app/amounts";
import type { Play } from "../../app/character";
import { quantityOf } from "../../app/items";
import { type Entry, ofKind } from "../../rules/changes";
import { liveChanges } from "../../rules/history";
import { abilityWords } from "../../words/abilities/words";
import { costText, effectText } from "../../words/grimoire/entryText";
import { Emblem } from "../widgets/Emblem";
import { byName } from "./EntryList";

const ON_THE_SHEET = 5;

/** The entries that a character knows, in the grimoire's order. */
export function useEntries(play: Play): Entry[] {
  const place = ({ position = Number.MAX_SAFE_INTEGER }: Entry) => position;
  return useMemo(() => byName(entriesOf(play)).sort((a, b) => place(a) - place(b)), [play.sheet]);
}

/** What an entry does and what it costs, or what is missing to pay for it. It opens the cast. */
export function AbilityLink({ play, entry }: { play: Play; entry: Entry }): JSX.Element {
  const { counters } = play.sheet;
  const missing = unpaid(play, entry).map((cost) => ({ ...cost, amount: cost.amount - cost.left }));
  const gist = missing.length
    ? abilityWords.missing(costText({ costs: missing }, counters))
    : effectText(entry, counters) || entry.call || entry.description || entry.category;
  return (
    <a
      class={`button play ability${missing.length ? " unpaid" : ""}`}
      href={`#/sheet/ability/${entry.id}`}
    >
      <Emblem category={entry.category} danger={entry.danger} />
      <span>
        <b>{entry.name}</b> <small>{gist?.replaceAll("**", "")}</small>
      </span>{" "}
      {entry.item ? (
        <span class="figure">×&nbsp;{quantityOf(play.sheet, entry.id)}</span>
      ) : (
        <span class={`cost ${entry.costs?.[0]?.of}`}>{costText(entry, counters)}</span>
      )}
    </a>
  );
}

const lastUses = ({ ledger }: Play): string[] => [
  ...new Set(
    ofKind(liveChanges(ledger.changes), "use")
      .map(({ data }) => data.entry)
      .reverse(),
  ),
];

/** The abilities last used, then the first of the others. Their order holds while the sheet shows. */
export function LastUsed({ play }: { play: Play }): JSX.Element | null {
  const entries = useEntries(play);
  const [used] = useState(() => lastUses(play));
  if (!entries.length) return null;
  const first = used.flatMap((id) => entries.find((entry) => entry.id === id) ?? []);
  return (
    <section class="stack abilities" aria-label={abilityWords.lastUsed}>
      {[...new Set([...first, ...entries])].slice(0, ON_THE_SHEET).map((entry) => (
        <AbilityLink key={entry.id} play={play} entry={entry} />
      ))}
      {entries.length > ON_THE_SHEET && (
        <a class="button quiet" href="#/abilities">
          {abilityWords.all(entries.length)}
        </a>
      )}
    </section>
  );
}
