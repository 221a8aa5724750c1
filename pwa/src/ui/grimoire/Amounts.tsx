import "../widgets/select.css";
import type { JSX } from "preact";
import { POOLS } from "../../../generated/kinds";
import type { Cost, Modifier } from "../../rules/changes";
import type { Counter } from "../../rules/grimoire";
import { keyOf } from "../../rules/modifiers";
import { DANGERS } from "../../rules/tables";
import { unitText } from "../../words/grimoire/entryText";
import { grimoireWords } from "../../words/grimoire/words";
import { type Fields, Whole } from "./fields";
import { editorWords } from "./words";

type Amount = Pick<Modifier, "of" | "counter"> &
  Partial<Pick<Cost, "amount"> & Pick<Modifier, "by">>;

const LISTS = {
  costs: { number: "amount", min: 0, most: 8, first: "mp", stats: [] },
  modifiers: {
    number: "by",
    min: -1000,
    most: 12,
    first: "grapple",
    stats: ["grapple", ...DANGERS],
  },
} as const;

/** An entry's costs or its modifiers: a number and a unit on each row. */
export function Amounts(
  props: Fields & { name: keyof typeof LISTS; counters: Counter[] },
): JSX.Element {
  const { name, counters, values, edit } = props;
  const { number, min, most, first, stats } = LISTS[name];
  const label = name === "costs" ? grimoireWords.cost : editorWords.modifier;
  const rows: Amount[] = values[name] ?? [];
  const units: Amount[] = [
    ...[...POOLS, ...stats].map((of) => ({ of })),
    ...counters.map(({ id }) => ({ of: "counter" as const, counter: id })),
  ];
  const replace = (index: number, ...by: object[]) =>
    edit({ [name]: [...rows.slice(0, index), ...by, ...rows.slice(index + 1)] });
  return (
    <>
      {rows.map((row, index) => (
        <div key={index} class="row amount">
          <Whole
            {...{ label, min }}
            max={1000}
            value={row[number]}
            onInput={(value) => replace(index, { ...row, [number]: value })}
          />
          <select
            aria-label={editorWords.unit}
            value={keyOf(row)}
            onChange={({ currentTarget }) =>
              replace(index, { [number]: row[number], ...units[currentTarget.selectedIndex] })
            }
          >
            {units.map((unit) => (
              <option key={keyOf(unit)} value={keyOf(unit)}>
                {unitText(unit, counters, row[number])}
              </option>
            ))}
          </select>
          <button type="button" aria-label={editorWords.drop} onClick={() => replace(index)}>
            ×
          </button>
        </div>
      ))}
      {rows.length < most && (
        <button type="button" onClick={() => replace(rows.length, { of: first, [number]: 1 })}>
          {editorWords.add(label)}
        </button>
      )}
    </>
  );
}
