// What a character has of a grimoire, taken somewhere else: to a copy of it, or into a game.
import { LIMITS } from "../../generated/kinds";
import { byReferee, type Draft, ofKind, splitField } from "../rules/changes";
import { Belongings, type Counter, NO_GRIMOIRE } from "../rules/grimoire";
import { liveChanges } from "../rules/history";
import { LOCAL } from "../store/ledger";
import { plain } from "../words/search";
import { copyOf, countersOf, entriesOf } from "./amounts";
import type { Play } from "./character";
import { describing, knowing, type OwnEntry, redefining, sizing } from "./grimoire";

const LARGEST_SIZE = 100_000;

const heldBy = ({ ledger, game, join }: Play) =>
  new Belongings(liveChanges(ledger.changes), game.grimoire, join === LOCAL);

/** With its definition, for a game that has none. */
const withEntry = (entry: OwnEntry) => knowing({ ...entry, hidden: true });

const withCounter = ({ id, ...counter }: Counter, size: number | null): Draft<"put"> => ({
  kind: "put",
  data: { field: `counter.${id}`, value: { name: counter.name, size, counter } },
});

/** For a duplicate. A counter with no maximum starts where the model's stands. */
export function duplicating(model: Play): Draft[] {
  const { sheet } = model;
  const held = heldBy(model);
  const isOwn = ({ id }: { id: string }, copies: { id: string }[]) =>
    copies.some((c) => c.id === id);
  const entries = entriesOf(model).flatMap((entry: OwnEntry): Draft[] => {
    const own = isOwn(entry, sheet.copies.entries);
    const quantity = sheet.items.find(({ id }) => id === entry.id)?.quantity;
    if (quantity === undefined) return [own ? withEntry(entry) : knowing(entry)];
    const copy = own || entry.hidden ? copyOf(entry) : undefined;
    const by = Math.min(quantity, LIMITS.most_items.each);
    return by > 0 ? [{ kind: "item", data: { entry: entry.id, name: entry.name, by, copy } }] : [];
  });
  const counters = countersOf(model).flatMap((counter) => {
    const { current = 0, max } = sheet.counters.find(({ id }) => id === counter.id) ?? {};
    const start = Math.min(Math.max(current, 0), LARGEST_SIZE) || null;
    const size = max === null ? start : held.size(counter.id);
    if (isOwn(counter, sheet.copies.counters)) return withCounter(counter, size);
    return size === null ? [] : sizing(counter, size);
  });
  return [...entries, ...counters, ...(sheet.about ? [describing(sheet.about)] : [])];
}

/** For a character built at home that joins a game, where these count only once a referee agrees. */
export function bringing(play: Play): Draft[] {
  const held = heldBy(play);
  return [
    ...held.entries.map(withEntry),
    // Its items are already among its changes, where review finds them. They need their definitions.
    ...entriesOf(play).flatMap((entry) => (entry.item ? redefining(entry) : [])),
    ...held.counters.map((counter) => withCounter(counter, held.size(counter.id))),
  ];
}

export interface Brought {
  entries: OwnEntry[];
  counters: [counter: Counter, size: number | null][];
  /** What grants them. */
  drafts: Draft[];
}

/** What a player brought and no referee has ruled on. A name that the game has means its version. */
export function broughtTo({ ledger, game: { grimoire } }: Play): Brought {
  const puts = ofKind(liveChanges(ledger.changes), "put");
  const home = new Belongings(
    puts.filter((put) => !byReferee(put)),
    NO_GRIMOIRE,
    true,
  );
  const ruled = new Set(puts.filter(byReferee).map(({ data }) => splitField(data.field)[1]));
  function versions<T extends { id: string; name: string; hidden?: true }>(own: T[], all: T[]) {
    // Guessing a hidden entry's name must not give it.
    const open = new Map(
      all.filter((each) => !each.hidden).map((each) => [plain(each.name), each]),
    );
    const taken = new Set(all.map(({ id }) => id));
    return own.flatMap(({ id, ...rest }) => {
      const known = open.get(plain(rest.name));
      if (ruled.has(known?.id ?? id) || (!known && taken.has(id))) return [];
      return { id, known, shown: known ?? ({ id, ...rest } as T) };
    });
  }
  const entries = versions<OwnEntry>(home.entries, grimoire.entries);
  const counters = versions(home.counters, grimoire.counters);
  return {
    entries: entries.map(({ shown }) => shown),
    counters: counters.map(({ id, shown }) => [shown, home.size(id)]),
    drafts: [
      ...entries.map(({ known, shown }) => (known ? knowing : withEntry)(shown)),
      ...counters.map(({ id, known, shown }) =>
        (known ? sizing : withCounter)(shown, home.size(id)),
      ),
    ],
  };
}
