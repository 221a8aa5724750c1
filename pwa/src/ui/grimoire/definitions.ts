// Entries, counters and rule sections, as the editor holds, checks and stores them.

import { assign, definitionDrafts, knowing, type OwnEntry, storeEntry } from "../../app/grimoire";
import { secretNature } from "../../app/secrets";
import { type Change, isRegister, ofKind } from "../../rules/changes";
import type { Game } from "../../rules/game";
import type { Counter, RuleSection } from "../../rules/grimoire";
import { inOrder, liveChanges, same } from "../../rules/history";
import { type Danger, tables } from "../../rules/tables";
import type { Ledger } from "../../store/ledger";
import type { Transaction } from "../../store/transaction";
import { plain } from "../../words/search";
import { cleanText } from "../builder/fields";
import { editorWords } from "./words";

export type Family = keyof typeof MOST;
export type Definition = OwnEntry &
  Partial<Counter & RuleSection> & { nature?: string; reserved?: OwnEntry["details"] };

/** A form's content, and the ids of what it replaces: only what its author could see. */
export interface Editing {
  family: Family;
  values: Definition;
  seen: string[];
  /** The secret nature and the referees' details that it started from. */
  nature: string;
  reserved?: Definition["reserved"];
}

/** The server's import has the same limits. */
export const MOST = { entry: 2000, counter: 20, rule: 200 };
/** In place of an id: that text is a section with a fixed name. */
export const HOUSE_RULES = "house_rules";

export const definitionsOf = ({ grimoire, house_rules }: Game): Record<Family, Definition[]> => ({
  entry: grimoire.entries,
  counter: grimoire.counters,
  rule: grimoire.rules.concat(
    house_rules ? { id: HOUSE_RULES, name: editorWords.houseRules, text: house_rules } : [],
  ),
});

/** What two spellings of one name have in common. "Soin +" is not "Soin". */
export const nameKey = (name: string): string =>
  plain(name).replace(/[^\p{L}\p{N}+]/gu, "") || name.trim();

export const withDanger = (danger: Danger | undefined): Partial<Definition> => ({
  danger,
  lethal: danger && tables.effects[danger].failure.lethal,
  save: danger && true,
});

export function opening({ changes }: Ledger, family: Family, values: Definition): Editing {
  const nature = secretNature(changes, values.id);
  const seen = inOrder(changes).filter((c) => isRegister(c) && c.data.field.endsWith(values.id));
  const secrets = ofKind(liveChanges(changes), "secret");
  const reserved = secrets.findLast(({ data }) => data.field === `details.${values.id}`)?.data
    .value;
  const own = { nature, reserved: reserved as Definition["reserved"] };
  return { family, values: { ...values, ...own }, seen: seen.map(({ id }) => id), ...own };
}

export const nextPosition = ({ grimoire: { entries, counters } }: Game): number =>
  1 + Math.max(0, ...[...entries, ...counters].map(({ position = 0 }) => position));

/** Whether nobody could learn an entry, because what it needs needs it in turn. */
export function isCircular({ grimoire }: Game, { id, requires }: Definition): boolean {
  const needs = new Map(grimoire.entries.map((each) => [each.id, each.requires])).set(id, requires);
  const needed = new Set<string | undefined>();
  const visit = (from: string) => {
    for (const [only, other] of needs.get(from) ?? []) if (!other) needed.add(only?.entry);
  };
  visit(id);
  for (const each of needed) if (each) visit(each);
  return needed.has(id);
}

/** Without blank texts, amounts of nothing, or empty lists and records. */
function tidy(value: unknown): unknown {
  if (typeof value === "string") return cleanText(value) || undefined;
  if (!value || typeof value !== "object") return value ?? undefined;
  const kept = Object.entries(value)
    .map(([key, each]) => [key, tidy(each)] as const)
    .filter(([, each]) => each !== undefined);
  if (!kept.length) return undefined;
  return Array.isArray(value) ? kept.map(([, each]) => each) : Object.fromEntries(kept);
}

export const tidied = ({ costs, modifiers, raises, ...rest }: Definition): Definition =>
  tidy({
    ...rest,
    costs: costs?.filter(({ amount }) => amount),
    modifiers: modifiers?.filter(({ by, mode }) => by || mode === "fill"),
    raises: raises?.filter(({ by }) => by),
  }) as Definition;

/** Store what a form holds, or `remove` it from the grimoire. */
export async function storeEditing(
  tx: Transaction,
  ledger: Ledger,
  editing: Editing,
  remove: boolean,
): Promise<true> {
  const { nature = "", reserved = [], ...values } = tidied(editing.values);
  const { id, text = "" } = values;
  const seen = ledger.changes.filter(
    (c: Change) => c.kind === "undo" || c.kind === "redo" || editing.seen.includes(c.id),
  );
  if (id === HOUSE_RULES) await tx.record(ledger, ...assign("set", id, remove ? "" : text, seen));
  else if (editing.family !== "entry") {
    const definition = (editing.family === "rule" ? { ...values, text } : values) as Counter;
    await tx.record(
      ledger,
      ...definitionDrafts(editing.family, id, remove ? null : definition, seen),
    );
  } else {
    if (values.danger) values.secret = !!(values.secret || nature);
    // Those who knew it find in their logs why it is gone.
    for (const each of remove ? await tx.summaries(ledger.join) : [])
      if (each.sheet?.abilities.some((known) => known.id === id))
        await tx.record(each, knowing(values, false));
    await storeEntry(tx, ledger.join, id, remove ? null : values, seen);
    if (!remove && nature !== editing.nature)
      await tx.record(ledger, ...assign("secret", `nature.${id}`, nature, seen));
    if (!remove && !same(reserved, editing.reserved ?? []))
      await tx.record(ledger, ...assign("secret", `details.${id}`, reserved, seen));
  }
  return true;
}
