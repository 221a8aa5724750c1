import "./abilities.css";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { isPassive, unpaid } from "../../app/abilities";
import { entriesOf, levelOf } from "../../app/amounts";
import type { Play } from "../../app/character";
import { quantityOf } from "../../app/items";
import { type Entry, ofKind } from "../../rules/changes";
import { groupBy } from "../../rules/groupBy";
import { liveChanges } from "../../rules/history";
import { abilityWords } from "../../words/abilities/words";
import { bagWords } from "../../words/bag/words";
import { byName } from "../../words/byName";
import { costText, effectText, usesText } from "../../words/grimoire/entryText";
import { dotted } from "../../words/lists";
import { plain } from "../../words/search";
import { Emblem } from "../widgets/Emblem";
import { Pips } from "../widgets/Pips";

const ON_THE_SHEET = 5;
/** More would crowd the name out of its row. */
const MOST_PIPS = 6;

/** By name, where the grimoire gives no order. Names cost more to compare, so only those are. */
export const inGrimoireOrder = (entries: Entry[]): Entry[] => [
  ...entries
    .filter(({ position }) => position !== undefined)
    .sort((a, b) => (a.position ?? 0) - (b.position ?? 0)),
  ...byName(entries.filter(({ position }) => position === undefined)),
];

export const headingOf = ({ item, category }: Entry): string =>
  item ? bagWords.bag : category || abilityWords.others;

/** In the order of their first entries, then no category, then the bag. "Sort" and "sort" are one. */
export function byCategory(entries: Entry[]): Entry[][] {
  const keys = new Map([...new Set(entries.map(headingOf))].map((each) => [each, plain(each)]));
  const groups = groupBy(entries, (entry) => keys.get(headingOf(entry)));
  const rank = ([first]: Entry[]) => (first?.item ? 2 : +!first?.category);
  return [...groups.values()].sort((a, b) => rank(a) - rank(b));
}

/** The entries that a character knows. */
export const useEntries = (play: Play): Entry[] =>
  useMemo(() => inGrimoireOrder(entriesOf(play)), [play.sheet]);

/** The uses that are left: pips, or a number where those would be too many. */
export function Uses({ play, entry }: { play: Play; entry: Entry }): JSX.Element | null {
  const { current = 0, max } = levelOf(play.sheet, { of: "uses", entry: entry.id }) ?? {};
  return max ? (
    <span class="uses" role="img" aria-label={abilityWords.usesLeft(current, max)}>
      {max > MOST_PIPS ? `${current}/${max}` : <Pips current={current} max={max} />}
    </span>
  ) : null;
}

/** What an entry does and what it costs, or what is missing to pay for it. It opens the cast. */
export function AbilityLink({ play, entry }: { play: Play; entry: Entry }): JSX.Element {
  const { counters } = play.sheet;
  const missing = unpaid(play, entry).map((cost) => ({ ...cost, amount: cost.amount - cost.left }));
  const does = effectText(entry, counters) || entry.call || entry.description;
  const gist = missing.length
    ? missing.some(({ of }) => of === "uses")
      ? `${abilityWords.spent} · ${usesText(entry)}`
      : abilityWords.missing(costText({ costs: missing }, counters))
    : dotted(usesText(entry), does) || entry.category;
  return (
    <a
      class={`button play ability${missing.length ? " unpaid" : ""}`}
      href={`#/sheet/ability/${entry.id}`}
    >
      <Emblem category={entry.category} danger={entry.danger} />
      <span>
        <b>{entry.name}</b> <small>{gist?.replaceAll("**", "")}</small>
      </span>{" "}
      <Uses play={play} entry={entry} />{" "}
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
  const active = entries.filter((entry) => !isPassive(entry));
  const first = used.flatMap((id) => entries.find((entry) => entry.id === id) ?? []);
  return (
    <section class="stack abilities" aria-label={abilityWords.lastUsed}>
      {[...new Set([...first, ...active, ...entries])].slice(0, ON_THE_SHEET).map((entry) => (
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
