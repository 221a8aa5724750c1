import { type Change, type Draft, type Fields, ofKind } from "../../rules/changes";
import { blankFields } from "../../rules/characteristics";
import { entry, keysOf, type Settings, tables } from "../../rules/tables";
import { words } from "../../words/words";

export const buildValues = ([physique, endurance, mental]: [number, number, number]) => ({
  physique,
  endurance,
  mental,
});

/** A new character, with the first starting build and no name. */
export const newFields = (settings: Settings): Fields => ({
  name: "",
  ...buildValues(entry(tables.characteristics.starting_builds[0])),
  ...blankFields(settings),
});

/** A sheet's fields, without what the fold derives. */
export const fieldsOf = (sheet: Fields): Fields =>
  Object.fromEntries(keysOf(words.fields).map((name) => [name, sheet[name]])) as Fields;

/** The most characters that the server accepts, for each sort of text. */
export { LONGEST } from "../../../generated/kinds";

/** Typed text as the server accepts it: no control character and no half of an emoji. */
export const cleanText = (text: string): string =>
  text.replace(/(?![\t\n])\p{Cc}|\p{Cs}/gu, "").trim();

/** A set for each edited field. It replaces only what was `seen` when the form was opened. */
export function edits(before: Fields, after: Fields, seen: Change[]): Draft<"set">[] {
  const sets = ofKind(seen, "set");
  return keysOf(words.fields)
    .filter((field) => before[field] !== after[field])
    .map((field) => ({
      kind: "set",
      data: {
        field,
        value: after[field],
        replaces: sets.filter(({ data }) => data.field === field).map(({ id }) => id),
      },
    }));
}
