// A monster is an NPC's sheet in a code. Each scan makes a copy of it. See `docs/offers.md`.
import type { Change, Data, Draft, Entry } from "../rules/changes";
import type { Game } from "../rules/game";
import { Belongings, type Counter } from "../rules/grimoire";
import { liveChanges } from "../rules/history";
import { isId } from "../rules/shapes";
import { fold } from "../rules/sheet";
import { toFrames } from "./handover/frames";
import { Refusal } from "./handover/refusal";
import { entryLayout, shortened } from "./offers";
import { check, fit, type Layout, pack, type Scissors, UNCUT, unpack } from "./packing";

export const MONSTER = "M";

interface Monster {
  id: string;
  fields: Data["create"];
  entries?: Entry[];
  counters?: (Counter & { size?: number })[];
  about?: string;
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
          ...{ id: "text", name: "text", refill: { choice: ["never", "daily", "event"] } },
          ...{ max: "number", size: "number" },
        },
      },
    },
    about: "text",
  },
});

export interface MonsterCode {
  /** For `<QrCode binary>`. A still code has exactly one. */
  frames: string[];
  /** Whether text had to be cut. */
  cut: boolean;
  /** The names of the entries and counters that a still code had no room for. */
  leftOut: string[];
}

/**
 * From a character's changes, or null until its `create` arrives. A screen may show the whole of it
 * in several frames. A card needs it `still`. Throws a `Refusal` past what moving codes can carry.
 */
export function monsterCode(changes: Change[], game: Game, still: boolean): MonsterCode | null {
  const sheet = fold(changes, game.settings, 0);
  if (!sheet) return null;
  const belongings = new Belongings(liveChanges(changes), game.grimoire, false);
  const { entries: known, counters: defined } = belongings;
  const gaugesOf = ({ costs = [], modifiers = [] }: Entry) => [...costs, ...modifiers];
  const sized = defined.filter((c) => !c.referee_only && (belongings.size(c.id) ?? c.max));
  const zeros = BONUSES.filter((name) => !sheet[name as "hp_bonus"]).map((name) => [name]);

  const payloadOf = (kept: (Entry | Counter)[]) => (cut: Scissors) => {
    const entries = known.filter((each) => kept.includes(each));
    const used = entries.flatMap(gaugesOf).map(({ counter }) => counter);
    const counters = defined.filter((each) => kept.includes(each) || used.includes(each.id));
    const exists = ({ of, counter }: { of: string; counter?: string }) =>
      of !== "counter" || counters.some(({ id }) => id === counter);
    const monster = {
      id: sheet.id,
      fields: { ...sheet, ...Object.fromEntries(zeros), name: cut.name(sheet.name) },
      entries: entries.map((entry) => ({
        ...shortened(entry, cut),
        costs: entry.costs?.filter(exists),
        modifiers: entry.modifiers?.filter(exists),
      })),
      counters: counters.map((c) => ({ ...c, size: belongings.size(c.id) ?? undefined })),
      about: cut.prose(sheet.about),
    };
    return pack(MONSTER, monster, layout(counters));
  };

  const all = [...sized, ...known];
  if (!still) return { frames: toFrames(payloadOf(all)(UNCUT)), cut: false, leftOut: [] };
  const bare: Scissors = { name: (text) => text, prose: () => undefined };
  const kept: typeof all = [];
  for (const each of all) if (fit(() => payloadOf([...kept, each])(bare))) kept.push(each);
  const payload = fit(payloadOf(kept)) ?? "";
  return {
    frames: toFrames(payload),
    cut: payload !== payloadOf(kept)(UNCUT),
    leftOut: all.filter((each) => !kept.includes(each)).map(({ name }) => name),
  };
}

/** The NPC's id, and the changes that make a copy of it. Throws a `Refusal`. */
export function readMonster(payload: string): { id: string; drafts: Draft[] } {
  const { counters = [] } = unpack<Monster>(payload, layout([]));
  const { id, fields, entries = [], about } = unpack<Monster>(payload, layout(counters));
  if (!isId(id) || ![...entries, ...counters].every((each) => isId(each?.id)))
    throw new Refusal("damaged");
  const put = (field: string, value: unknown): Draft => ({ kind: "put", data: { field, value } });
  const drafts: Draft[] = [
    { kind: "create", data: { ...fields, type: "npc" } },
    ...entries.map((entry) => put(`knows.${entry.id}`, { name: entry.name, known: true, entry })),
    ...counters.map(({ id, size = null, ...rest }) =>
      put(`counter.${id}`, { name: rest.name, size, counter: { ...rest, referee_only: false } }),
    ),
    ...(about ? [put("about", about)] : []),
  ];
  check(drafts);
  return { id, drafts };
}
