// Entries, counters and rule sections, as the editor holds, checks and stores them.

import { assign, definitionDrafts, type OwnEntry, storeEntry } from "../../app/grimoire";
import { secretNature } from "../../app/secrets";
import { type Change, type Cost, isRegister, type Modifier } from "../../rules/changes";
import type { Game } from "../../rules/game";
import type { Counter, RuleSection } from "../../rules/grimoire";
import { inOrder } from "../../rules/history";
import { type Danger, tables } from "../../rules/tables";
import type { Ledger } from "../../store/ledger";
import type { Transaction } from "../../store/transaction";
import { plain } from "../../words/search";
import { cleanText } from "../builder/fields";
import { editorWords } from "./words";

export type Family = keyof typeof MOST;
export type Definition = OwnEntry & Partial<Counter & RuleSection> & { nature?: string };

/** A form's content, and the ids of what it replaces: only what its author could see. */
export interface Editing {
  family: Family;
  values: Definition;
  seen: string[];
  /** The secret nature that it started from. */
  nature: string;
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
  return { family, values: { ...values, nature }, seen: seen.map(({ id }) => id), nature };
}

/** Without blank texts, amounts of nothing or empty lists. */
function tidied(values: Definition): Definition {
  const tidy = (value: unknown) => {
    if (typeof value === "string") return cleanText(value) || undefined;
    if (!Array.isArray(value)) return value ?? undefined;
    const kept = value.filter((each: Cost & Modifier) => each.amount || each.by);
    return kept.length ? kept : undefined;
  };
  const entries = Object.entries(values).map(([key, value]) => [key, tidy(value)]);
  return Object.fromEntries(entries);
}

/** Store what a form holds, or `remove` it from the grimoire. */
export async function storeEditing(
  tx: Transaction,
  ledger: Ledger,
  editing: Editing,
  remove: boolean,
): Promise<true> {
  const { nature = "", ...values } = tidied(editing.values);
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
    await storeEntry(tx, ledger.join, id, remove ? null : values, seen);
    if (!remove && nature !== editing.nature)
      await tx.record(ledger, ...assign("secret", `nature.${id}`, nature, seen));
  }
  return true;
}
