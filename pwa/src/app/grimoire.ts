// Writing a game's grimoire, and what a character has of it.
import { type Change, type Draft, ofKind, type Register } from "../rules/changes";
import { foldGame } from "../rules/game";
import type { Counter, Grimoire, RuleSection } from "../rules/grimoire";
import { liveChanges, same, standing } from "../rules/history";
import { gameOf } from "../store/ledger";
import type { Transaction } from "../store/transaction";

/** An entry as a referee holds it. */
export type OwnEntry = Grimoire["entries"][number];

/** Gives a field that value, unless it had it. Only what a form had `seen` is replaced. */
export function assign(kind: Register, field: string, given: unknown, seen: Change[]): Draft[] {
  const value = JSON.parse(JSON.stringify(given));
  const earlier = ofKind(seen, kind).filter(({ data }) => data.field === field);
  const live = liveChanges([...earlier, ...ofKind(seen, "undo")]);
  const heads = standing(ofKind(live, kind)).get(field);
  const values = heads?.map(({ data }) => data.value) ?? [null];
  if (values.every((each) => same(each, value))) return [];
  return [{ kind, data: { field, value, replaces: earlier.map(({ id }) => id) } }];
}

/** A visible entry with a danger is also a named effect, which a format 1 phone can read. */
function entryDrafts(id: string, entry: OwnEntry | null, seen: Change[]): Draft[] {
  let [effect, visible, secret]: (object | null)[] = [null, null, null];
  if (entry) {
    const { id: _, hidden, ...whole } = entry;
    const { name, danger, lethal, save, secret: veiled, length, description, ...rest } = whole;
    if (hidden) secret = whole;
    else if (!danger) visible = whole;
    else {
      const flags = { lethal: !!lethal, save: save !== false, secret: !!veiled };
      effect = { name, danger, ...flags, length, description };
      if (Object.values(rest).some(Boolean)) visible = rest;
    }
  }
  return [
    ...assign("set", `effect.${id}`, effect, seen),
    ...assign("put", `entry.${id}`, visible, seen),
    ...assign("secret", `entry.${id}`, secret, seen),
  ];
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
  await tx.recordIn(ledger, ...entryDrafts(id, entry, seen));
  const after = stored();
  if (!before || !(before.hidden || after?.hidden) || same(before, after)) return;
  for (const summary of await tx.summaries(join)) {
    if (summary.sheet?.abilities.some((each) => each.id === id))
      await tx.record(summary, knowing(after ?? { id, name: before.name }));
  }
}

/** For the game's ledger: a counter or a rule section, or its removal with null. */
export function definitionDrafts(
  family: "counter" | "rule",
  id: string,
  definition: Counter | RuleSection | null,
  seen: Change[],
): Draft[] {
  return assign("put", `${family}.${id}`, definition && { ...definition, id: undefined }, seen);
}

const put = (field: string, value: unknown): Draft<"put"> => ({
  kind: "put",
  data: { field, value },
});

/** For a character's ledger: grants an entry, or withdraws it. */
export const knowing = ({ hidden, ...entry }: OwnEntry, known = true): Draft<"put"> =>
  put(`knows.${entry.id}`, { name: entry.name, known, ...(known && hidden && { entry }) });

/** A character's own maximum or, for a counter with none, its start. Null gives the game's. */
export const sizing = (counter: Pick<Counter, "id" | "name">, size: number | null): Draft<"put"> =>
  put(`counter.${counter.id}`, { name: counter.name, size });

/** A character's description. From a form that stays open, use `assign` on "about" instead. */
export const describing = (text: string): Draft<"put"> => put("about", text);
