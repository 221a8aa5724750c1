import type { Change, Data, Fields } from "../../rules/changes";
import { isRegister, splitField } from "../../rules/changes";
import type { Grimoire } from "../../rules/grimoire";
import { family, gradeChange } from "../../rules/reading";
import { signed } from "../numbers";
import { lengthText } from "../time";
import { words } from "../words";
import { logWords } from "./words";

/** A field's value, as a sheet shows it. */
export function fieldText(field: string, value: unknown): string {
  if (field === "type") return words.types[value as Fields["type"]];
  return field.endsWith("_bonus") ? signed(value as number) : `${value}` || "—";
}

const PLACEHOLDER = /\{([\w.]*)(?::(\w+))?\}/g;
const WORDED_CHOICES = ["type", "tie", "saves_from"];

const at = (data: unknown, path: string): unknown =>
  path
    .split(".")
    .reduce((value, key) => (key ? (value as Record<string, unknown>)?.[key] : value), data) ??
  null;

const term = (key: unknown) => `${logWords.lines.terms[`${key}`]}`;

function fieldLine({ field, value }: Data["set"]): string {
  const worded = typeof value === "boolean" || WORDED_CHOICES.includes(field);
  return term(field) + term(":") + (worded ? term(value) : fieldText(field, value));
}

function causeName(cause: Change | undefined): string {
  if (!cause) return term("something");
  const name = at(cause.data, "effect.name") ?? at(cause.data, "entry.name");
  return `${name ?? term(cause.kind === "roll" ? cause.data.danger : "bleed_out")}`;
}

/**
 * A change in plain words, from `besace_rules/wording.py`.
 * `others` are its character's changes, which it may refer to. A counter or an entry goes by the
 * grimoire's name for it, whatever the change calls it.
 */
export function describe(
  change: Change,
  others: Change[],
  grimoire?: Grimoire,
  nested = false,
): string {
  if (gradeChange(change)) return term("newer");
  const find = (id: unknown) => others.find((each) => each.id === id);
  const formats: Record<string, (value: never) => unknown> = {
    if: () => "",
    term,
    signed,
    count: (list: unknown[]) => list.length,
    length: lengthText,
    field: fieldLine,
    condition: (id) => causeName(find(id)),
    name: ({ counter, entry, field = "", name }: Partial<Data["count"] & Data["put"]>) => {
      const isIt = ({ id }: { id: string }) => id === (counter ?? entry ?? splitField(field)[1]);
      return (grimoire?.counters.find(isIt) ?? grimoire?.entries.find(isIt))?.name ?? name ?? "?";
    },
    // One level only, so that references cannot loop.
    change: (id) => {
      const target = !nested && find(id);
      return target ? describe(target, others, grimoire, true) : term("something");
    },
  };
  const data = { ...change.data, family: isRegister(change) && family(change.data.field) };
  const [parts = []] =
    logWords.lines.wording[change.kind].find(([, when = {}]) =>
      Object.entries(when).every(([key, wanted]) =>
        wanted === "*" ? at(data, key) !== null : at(data, key) === wanted,
      ),
    ) ?? [];
  const isGiven = ([, path = "", style]: string[]) =>
    style === "if" ? at(data, path) : at(data, path) !== null;
  return parts
    .filter((part) => [...part.matchAll(PLACEHOLDER)].every(isGiven))
    .map((part) =>
      part.replace(
        PLACEHOLDER,
        (_, path, style) => `${(formats[style] ?? String)(at(data, path) as never)}`,
      ),
    )
    .join(" · ");
}
