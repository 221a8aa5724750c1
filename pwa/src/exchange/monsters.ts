// A monster is an NPC's sheet in a code. Each scan makes a copy of it. See `docs/offers.md`.
import type { Change, Data, Draft, Entry } from "../rules/changes";
import type { Game } from "../rules/game";
import { Belongings, type Counter } from "../rules/grimoire";
import { liveChanges } from "../rules/history";
import { isId } from "../rules/shapes";
import { fold } from "../rules/sheet";
import { veiled } from "../rules/veil";
import { Refusal } from "./handover/refusal";
import { countersIn, entryLayout, FLAG, REFILL, shortened } from "./offers";
import { check, fit, type Layout, pack, type Shortener, UNCUT, unpack } from "./packing";

export const MONSTER = "m";

interface Monster {
  id: string;
  fields: Data["create"];
  entries?: Entry[];
  counters?: (Counter & { size?: number })[];
  about?: string;
  /** When the grimoire that it was made from was last edited. */
  edited?: number;
  items?: { quantity: number; entry: Entry }[];
}

// The order of these fields is part of the format. New ones go last.
const SCORES = "physique endurance mental enchantment hemorrhage curse poison".split(" ");
const BONUSES = "hp grapple mp techniques saves".split(" ").map((name) => `${name}_bonus`);

const layout = (counters: Counter[]): Layout => ({
  record: {
    id: "text",
    fields: {
      record: Object.fromEntries([
        ["name", "text"],
        ...[...SCORES, ...BONUSES].map((name) => [name, "number"]),
      ]),
    },
    entries: { list: entryLayout(counters) },
    counters: {
      list: {
        record: {
          ...{ id: "text", name: "text", refill: REFILL, max: "number", size: "number" },
          ...{ lost_first: FLAG, position: "number", description: "text" },
        },
      },
    },
    about: "text",
    edited: "number",
    items: { list: { record: { quantity: "number", entry: entryLayout(counters) } } },
  },
});

export interface MonsterCode {
  /** That of a still code takes exactly one frame. */
  payload: string;
  /** Whether text had to be cut. */
  cut: boolean;
  /** The names of the entries, items and counters that a still code had no room for. */
  leftOut: string[];
}

/**
 * From a character's changes, or null until its `create` arrives. A screen may show the whole of it
 * in several frames. A card needs it `still`.
 */
export function monsterCode(changes: Change[], game: Game, still: boolean): MonsterCode | null {
  const sheet = fold(changes, game.settings, 0, false, game.grimoire);
  if (!sheet) return null;
  const belongings = new Belongings(liveChanges(changes), game.grimoire, false);
  const defined = belongings.counters;
  const known = belongings.entries.filter(({ item }) => !item);
  const quantities = new Map(sheet.items.map(({ id, quantity }) => [id, quantity]));
  const carried = [...game.grimoire.entries, ...sheet.copies.entries].filter(({ id }) =>
    quantities.has(id),
  );
  const sized = defined.filter((c) => !c.referee_only && (belongings.size(c.id) ?? c.max));
  const zeros = BONUSES.filter((name) => !sheet[name as "hp_bonus"]).map((name) => [name]);

  const payloadOf = (kept: (Entry | Counter)[]) => (cut: Shortener) => {
    const among = (all: Entry[]) => all.filter((each) => kept.includes(each));
    const used = countersIn(among([...known, ...carried]));
    const counters = defined.filter((each) => kept.includes(each) || used.includes(each.id));
    const monster = {
      id: sheet.id,
      fields: { ...sheet, ...Object.fromEntries(zeros), name: cut.name(sheet.name) },
      entries: among(known).map((entry) => shortened(entry, counters, cut)),
      counters: counters.map((each) => ({
        ...each,
        size: belongings.size(each.id) ?? undefined,
        description: cut.prose(each.description),
      })),
      about: cut.prose(sheet.about),
      edited: game.grimoire.edited,
      items: among(carried).map((entry) => ({
        quantity: quantities.get(entry.id),
        entry: shortened(entry, counters, cut),
      })),
    };
    return pack(MONSTER, monster, layout(counters));
  };

  const all = [...sized, ...known, ...carried];
  if (!still) return { payload: payloadOf(all)(UNCUT), cut: false, leftOut: [] };
  const bare: Shortener = { name: (text) => text, prose: () => undefined };
  const kept: typeof all = [];
  for (const each of all) if (fit(() => payloadOf([...kept, each])(bare))) kept.push(each);
  const payload = fit(payloadOf(kept)) ?? "";
  return {
    payload,
    cut: payload !== payloadOf(kept)(UNCUT),
    leftOut: all.filter((each) => !kept.includes(each)).map(({ name }) => name),
  };
}

/** The NPC's id, and the changes that make a copy of it. Throws a `Refusal`. */
export function readMonster(payload: string): { id: string; drafts: Draft[] } {
  const { counters = [] } = unpack<Monster>(payload, layout([]));
  const monster = unpack<Monster>(payload, layout(counters));
  const { id, fields, entries = [], items = [], about, edited = 0 } = monster;
  const defined = [...entries, ...counters, ...items.map((each) => each?.entry)];
  if (!isId(id) || !defined.every((each) => isId(each?.id))) throw new Refusal("damaged");
  // It replaces nothing, so that the crew's own value of a field stands.
  const put = (field: string, value: unknown): Draft => ({
    kind: "put",
    data: { field, value, replaces: [] },
  });
  const drafts: Draft[] = [
    { kind: "create", data: { ...fields, type: "npc", monster: edited } },
    ...entries.map((entry) =>
      put(`knows.${entry.id}`, { name: entry.name, known: true, entry: veiled(entry) }),
    ),
    ...counters.map(({ id, size = null, ...rest }) =>
      put(`counter.${id}`, { name: rest.name, size, counter: { ...rest, referee_only: false } }),
    ),
    ...(about ? [put("about", about)] : []),
    ...items.map(({ entry, quantity: by }): Draft => {
      const { id, name } = entry;
      return { kind: "item", data: { entry: id, name, by, copy: veiled(entry), initial: true } };
    }),
  ];
  check(drafts);
  return { id, drafts };
}
