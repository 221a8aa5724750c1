// Writing a game's grimoire, and what a character has of it.
import {
  type Change,
  type Draft,
  type Entry,
  isRegister,
  ofKind,
  type Register,
} from "../rules/changes";
import { foldGame } from "../rules/game";
import type { Counter, Grimoire, RuleSection } from "../rules/grimoire";
import { inOrder, liveChanges, same, standing } from "../rules/history";
import { gameOf } from "../store/ledger";
import type { Transaction } from "../store/transaction";
import { copyOf } from "./amounts";

/** An entry as a referee holds it. */
export type OwnEntry = Grimoire["entries"][number];

const writingsOf = (changes: Change[], field: string) =>
  changes.filter((c) => isRegister(c) && c.data.field === field) as Change<Register>[];

/** Gives a field that value, unless it had it. Only what a form had `seen` is replaced. */
export function assign(
  kind: Register,
  field: string,
  given: unknown,
  seen: Change[],
): Draft<Register>[] {
  const value = JSON.parse(JSON.stringify(given));
  const heads = standing(writingsOf(liveChanges(seen), field)).get(field);
  const held = heads?.filter(({ data }) => !("hidden" in data));
  const unchanged = held
    ? held.length && held.every((c) => c.kind === kind && same(c.data.value, value))
    : value === null;
  const replaces = writingsOf(inOrder(seen), field).map(({ id }) => id);
  return unchanged ? [] : [{ kind, data: { field, value, replaces } }];
}

/**
 * Stores a definition, or removes it with null. A `hidden` one is a secret, and a mark tells players'
 * phones to forget what they had. Mirrors `besace_server/changes/definitions.py`.
 */
function defining(field: string, value: object | null, hidden: unknown, seen: Change[]): Draft[] {
  const [draft] = assign(
    hidden ? "secret" : "put",
    field,
    value && { ...value, id: undefined, hidden: undefined },
    seen,
  );
  if (!draft) return [];
  const wasPublic = ofKind(inOrder(seen), "put").some(
    ({ data }) => data.field === field && data.value,
  );
  const mark: Draft = { kind: "put", data: { ...draft.data, value: null, hidden: true } };
  return hidden && wasPublic ? [draft, mark] : [draft];
}

/**
 * Store an entry in a join's game, or remove it with null. Those who know a hidden entry carry a
 * copy of it, which follows.
 */
export async function storeEntry(
  tx: Transaction,
  join: string,
  id: string,
  entry: OwnEntry | null,
  seen: Change[],
): Promise<void> {
  const ledger = await tx.ledger(gameOf({ join }));
  const stored = () => foldGame(ledger.changes).grimoire.entries.find((each) => each.id === id);
  const before = stored();
  await tx.recordIn(
    ledger,
    ...defining(`entry.${id}`, entry && copyOf(entry), entry?.hidden, seen),
  );
  const after = stored();
  if (!before || !(before.hidden || after?.hidden) || same(before, after)) return;
  for (const summary of await tx.summaries(join)) {
    if (summary.sheet?.abilities.some((each) => each.id === id))
      await tx.record(summary, knowing(after ?? { id, name: before.name }));
    if (after?.hidden && summary.sheet?.items.some((each) => each.id === id))
      await tx.record(summary, redefining(after));
  }
}

/** For the game's ledger: a counter or a rule section, or its removal with null. */
export function definitionDrafts(
  family: "counter" | "rule",
  id: string,
  definition: ((Counter | RuleSection) & { hidden?: true }) | null,
  seen: Change[],
): Draft[] {
  return defining(`${family}.${id}`, definition, definition?.hidden, seen);
}

const put = (field: string, value: unknown): Draft<"put"> => ({
  kind: "put",
  data: { field, value },
});

/** For a character's ledger: grants an entry, or withdraws it. */
export const knowing = ({ hidden, ...entry }: OwnEntry, known = true): Draft<"put"> =>
  put(`knows.${entry.id}`, {
    name: entry.name,
    known,
    ...(known && hidden && { entry: copyOf(entry) }),
  });

/** Gives a character an item's definition, and no more of it. */
export const redefining = (item: Entry): Draft<"item"> => ({
  kind: "item",
  data: { entry: item.id, name: item.name, by: 0, copy: copyOf(item) },
});

/** A character's own maximum or, for a counter with none, its start. Null gives the game's. */
export const sizing = (counter: Pick<Counter, "id" | "name">, size: number | null): Draft<"put"> =>
  put(`counter.${counter.id}`, { name: counter.name, size });

/** A character's description. From a form that stays open, use `assign` on "about" instead. */
export const describing = (text: string): Draft<"put"> => put("about", text);
