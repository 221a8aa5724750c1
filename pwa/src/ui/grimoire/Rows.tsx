// The editor's lists: one row of controls for each cost, modifier, cure or prerequisite.
import type { ComponentChildren, JSX } from "preact";
import { CHARACTERISTICS, POOLS } from "../../../generated/kinds";
import type { Cost, Cure, Entry, Modifier } from "../../rules/changes";
import type { Grimoire } from "../../rules/grimoire";
import { DANGERS, keysOf, tables } from "../../rules/tables";
import { cureText, unitText } from "../../words/grimoire/entryText";
import { grimoireWords } from "../../words/grimoire/words";
import { words } from "../../words/words";
import { LONGEST } from "../builder/fields";
import { type Fields, NumberField, Select } from "./fields";
import { editorWords } from "./words";

type Props = Fields & { grimoire: Grimoire };
type Unit = Pick<Modifier, "of" | "counter" | "entry" | "name">;
type Requirement = NonNullable<Entry["requires"]>[number][number];

const TRAITS = [...CHARACTERISTICS, ...DANGERS];

function Rows<T>(props: {
  add: string;
  rows: T[] | undefined;
  most: number;
  first: T;
  onChange(rows: T[]): void;
  children(row: T, change: (row: T) => void): ComponentChildren;
}): JSX.Element {
  const { add, rows = [], most, first, onChange, children } = props;
  const replace = (index: number, ...by: T[]) =>
    onChange([...rows.slice(0, index), ...by, ...rows.slice(index + 1)]);
  return (
    <>
      {rows.map((row, index) => (
        <div key={index} class="row amount">
          {children(row, (changed) => replace(index, changed))}
          <button type="button" aria-label={editorWords.drop} onClick={() => replace(index)}>
            ×
          </button>
        </div>
      ))}
      {rows.length < most && (
        <button type="button" onClick={() => replace(rows.length, first)}>
          {add}
        </button>
      )}
    </>
  );
}

/** An item is never its own ingredient. */
function UnitChoice(props: Props & { of: Unit; stats?: Unit["of"][]; onChange(unit: Unit): void }) {
  const { grimoire, values, of, stats = [], onChange } = props;
  const items = grimoire.entries.filter(({ id, item }) => item && id !== values.id);
  const units: Unit[] = [
    ...[...POOLS, ...stats].map((of) => ({ of })),
    ...grimoire.counters.map(({ id }) => ({ of: "counter" as const, counter: id })),
    ...items.map(({ id, name }) => ({ of: "item" as const, entry: id, name })),
  ];
  return (
    <Select
      label={editorWords.unit}
      options={units}
      value={of}
      id={(unit) => unit.counter ?? unit.entry ?? unit.of}
      text={(unit) => unitText(unit, grimoire.counters)}
      onChange={onChange}
    />
  );
}

const most = ({ of }: Unit) => (of === "item" ? 9999 : 1000);

export const Costs = (props: Props): JSX.Element => (
  <Rows<Cost>
    add={editorWords.add.cost}
    rows={props.values.costs}
    most={8}
    first={{ of: "mp", amount: 1 }}
    onChange={(costs) => props.edit({ costs })}
  >
    {(row, change) => (
      <>
        <NumberField
          label={grimoireWords.cost}
          min={0}
          max={most(row)}
          value={row.amount}
          onInput={(amount) => change({ ...row, amount } as Cost)}
        />
        <UnitChoice
          {...props}
          of={row}
          onChange={(unit) => change({ ...unit, amount: row.amount } as Cost)}
        />
      </>
    )}
  </Rows>
);

export const Modifiers = (props: Props): JSX.Element => (
  <Rows<Modifier>
    add={editorWords.add.modifier}
    rows={props.values.modifiers}
    most={12}
    first={{ of: "grapple", by: 1 }}
    onChange={(modifiers) => props.edit({ modifiers })}
  >
    {(row, change) => (
      <>
        {row.mode !== "fill" && (
          <NumberField
            label={editorWords.modifier}
            min={-most(row)}
            max={most(row)}
            value={row.by}
            onInput={(by) => change({ ...row, by } as Modifier)}
          />
        )}
        <UnitChoice
          {...props}
          of={row}
          stats={["grapple", ...DANGERS]}
          onChange={(unit) => change({ ...unit, by: row.by || 1 })}
        />
        {[...POOLS, "counter"].includes(row.of) && (
          <Select
            label={editorWords.how}
            options={keysOf(editorWords.modes)}
            value={row.mode ?? "plain"}
            text={(mode) => editorWords.modes[mode]}
            onChange={(mode) => {
              const { mode: _, ...plain } = { ...row, by: mode === "fill" ? 0 : row.by || 1 };
              change(mode === "plain" ? plain : { ...plain, mode });
            }}
          />
        )}
      </>
    )}
  </Rows>
);

/** Each remedy of the outcome tables that an entry can be, then the same whatever the outcome. */
const CURES: Cure[] = DANGERS.flatMap((danger) => {
  const remedies = Object.values(tables.effects[danger]).flatMap((each) => each.remedies);
  const all = [...new Set(remedies.map(({ means }) => means))];
  return all
    .filter((means) => means !== "manual" && means !== "reason")
    .flatMap((means) => [
      { danger, means },
      { danger, means, always: true },
    ]);
});

export const Remedies = ({ values, edit }: Fields): JSX.Element => (
  <>
    <Rows<Cure>
      add={editorWords.add.cure}
      rows={values.cures}
      most={12}
      first={CURES.at(-2) as Cure}
      onChange={(cures) => edit({ cures })}
    >
      {(row, change) => (
        <Select
          label={editorWords.cure}
          options={CURES}
          value={row}
          id={cureText}
          text={cureText}
          onChange={change}
        />
      )}
    </Rows>
    <Rows
      add={editorWords.add.dispel}
      rows={values.dispels}
      most={12}
      first=""
      onChange={(dispels) => edit({ dispels })}
    >
      {(name, change) => (
        <input
          class="grow"
          aria-label={editorWords.dispel}
          placeholder={editorWords.dispel}
          maxLength={LONGEST.name}
          value={name}
          onInput={({ currentTarget }) => change(currentTarget.value)}
        />
      )}
    </Rows>
    <Rows
      add={editorWords.add.ward}
      rows={values.wards}
      most={4}
      first={"poison" as Cure["danger"]}
      onChange={(wards) => edit({ wards })}
    >
      {(danger, change) => (
        <Select
          label={editorWords.ward}
          options={DANGERS}
          value={danger}
          text={(each) => grimoireWords.wards(words.fields[each])}
          onChange={change}
        />
      )}
    </Rows>
  </>
);

/** Each line is needed, and any one of its choices will do. */
export function Learning({ grimoire, values, edit }: Props): JSX.Element {
  const names = new Map(grimoire.entries.map(({ id, name }) => [id, name]));
  const others = [...names.keys()].filter((id) => id !== values.id).map((entry) => ({ entry }));
  const needs: Requirement[] = [...others, ...TRAITS.map((of) => ({ of, least: 4 }))];
  const first = needs[0] as Requirement;
  return (
    <>
      <Rows
        add={editorWords.add.requirement}
        rows={values.requires}
        most={12}
        first={[first]}
        onChange={(requires) => edit({ requires: requires.filter((each) => each.length) })}
      >
        {(choices, onChange) => (
          <div class="stack grow either">
            <Rows add={editorWords.add.either} rows={choices} most={12} {...{ first, onChange }}>
              {(need, change) => (
                <>
                  <Select
                    label={editorWords.requirement}
                    options={needs}
                    value={need}
                    id={({ entry, of }) => entry ?? of}
                    text={({ entry = "", of }) =>
                      of ? words.fields[of] : (names.get(entry) ?? editorWords.removed)
                    }
                    onChange={change}
                  />
                  {need.of && (
                    <NumberField
                      label={editorWords.least}
                      min={0}
                      max={100}
                      value={need.least}
                      onInput={(least = 0) => change({ ...need, least })}
                    />
                  )}
                </>
              )}
            </Rows>
          </div>
        )}
      </Rows>
      <Rows
        add={editorWords.add.raise}
        rows={values.raises}
        most={7}
        first={{ of: "mental" as (typeof TRAITS)[number], by: 1 }}
        onChange={(raises) => edit({ raises })}
      >
        {(raise, change) => (
          <>
            <NumberField
              label={editorWords.raise}
              min={0}
              max={10}
              value={raise.by}
              onInput={(by) => change({ ...raise, by: by as number })}
            />
            <Select
              label={editorWords.unit}
              options={TRAITS}
              value={raise.of}
              text={(of) => words.fields[of]}
              onChange={(of) => change({ ...raise, of })}
            />
          </>
        )}
      </Rows>
    </>
  );
}

/** An entry's details: those that players read, or those `reserved` for referees. */
export const DetailRows = ({ name, values, edit }: Fields & { name: "details" | "reserved" }) => (
  <Rows
    add={editorWords.add[name]}
    rows={values[name]}
    most={40}
    first={{ name: "", value: "" }}
    onChange={(rows) => edit({ [name]: rows })}
  >
    {(detail, change) =>
      (["name", "value"] as const).map((key) => (
        <input
          key={key}
          class="grow"
          aria-label={editorWords.detail[key]}
          placeholder={editorWords.detail[key]}
          required
          pattern=".*\S.*"
          maxLength={LONGEST[key === "name" ? key : "remark"]}
          value={detail[key]}
          onInput={({ currentTarget }) => change({ ...detail, [key]: currentTarget.value })}
        />
      ))
    }
  </Rows>
);
