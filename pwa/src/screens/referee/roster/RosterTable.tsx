import "./table.css";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { CHARACTERISTICS, DANGERS } from "../../../rules/tables";
import { Arms } from "../../../ui/widgets/Arms";
import { plain } from "../../../words/search";
import { words } from "../../../words/words";
import type { RefereeProps } from "../props";
import { refereeWords } from "../words";
import { type Detail, DetailField, detailOf } from "./Details";
import { Badges, troubles } from "./MemberLink";
import { characterAddress, type Member } from "./members";
import { SelectionActions } from "./SelectionActions";

export interface TableProps extends RefereeProps {
  /** What the search and the filter leave, of which the first `shown` are drawn. */
  found: Member[];
  shown: number;
  details: Detail[];
  checkIn(member: Member): ComponentChildren;
}

interface Column {
  label: string;
  short?: string;
  /** An "extra" column makes way for the sheet beside the table. */
  class?: string;
  value(member: Member): string | number | undefined;
  cell?(member: Member): ComponentChildren;
}

function columnsOf({ checkIn, details }: TableProps): Column[] {
  const score = (field: (typeof CHARACTERISTICS | typeof DANGERS)[number], style: string) => ({
    label: words.fields[field],
    short: words.fields[field].slice(0, 3),
    class: style,
    value: (member: Member) => member[field],
  });
  const pool = (name: "hp" | "mp", style: string): Column => ({
    label: words.pools[name],
    class: style,
    value: ({ pools }) => pools[name].current,
    cell: ({ pools }) => `${pools[name].current}/${pools[name].max}`,
  });
  return [
    {
      label: words.fields.name,
      value: ({ name }) => name,
      cell: (member) => (
        <a href={`#${characterAddress(member)}`}>
          <Arms name={member.name} group={member.group} />
          {member.name}
        </a>
      ),
    },
    {
      label: words.fields.player,
      class: "extra",
      value: ({ player, type }) => player || (type === "npc" ? refereeWords.filters.npc : ""),
    },
    { label: words.fields.group, value: ({ group }) => group },
    ...CHARACTERISTICS.map((field) => score(field, "number")),
    ...DANGERS.map((field) => score(field, "number extra")),
    { label: words.tabs.grapple, class: "number extra", value: ({ grapple }) => grapple },
    pool("hp", "number"),
    pool("mp", "number extra"),
    {
      label: refereeWords.state,
      value: (member) => troubles(member).join(),
      cell: (member) => <Badges member={member} />,
    },
    ...details.map((detail) => ({
      label: detail.name,
      class: "details extra",
      value: (member: Member) => detailOf(member, detail.id),
      cell: (member: Member) => <DetailField bare {...{ member, detail }} />,
    })),
    { label: refereeWords.arrival, value: ({ present }) => +present, cell: checkIn },
  ];
}

/** Blanks come last either way, and equals stay in the order of their names. */
function sorted(rows: Member[], value: (member: Member) => unknown, direction: number): Member[] {
  return rows
    .map((member) => {
      const key = value(member) ?? "";
      return { member, key: typeof key === "number" ? key : plain(`${key}`) };
    })
    .sort(
      ({ key: a }, { key: b }) => +(a === "") - +(b === "") || direction * (+(a > b) - +(a < b)),
    )
    .map(({ member }) => member);
}

// Kept while the app is open, so that printing a selection does not lose it.
const kept = { by: 0, direction: 1, ticked: new Set<string>() };

/** The roster on a laptop. Its actions apply to the ticked rows that the search still finds. */
export function RosterTable(props: TableProps): JSX.Element {
  const { found, shown, path } = props;
  const [{ by, direction, ticked }, setView] = useState({ ...kept });
  const look = (values: Partial<typeof kept>) => setView({ ...Object.assign(kept, values) });
  const columns = columnsOf(props);
  const rows = sorted(found, (m) => columns[by]?.value(m), direction);
  const isTicked = ({ character }: Member) => ticked.has(character);
  const checkbox = (label: string, members: Member[]) => {
    const checked = members.length > 0 && members.every(isTicked);
    const toggle = () => {
      for (const { character } of members) ticked[checked ? "delete" : "add"](character);
      look({});
    };
    return (
      <label>
        <input type="checkbox" aria-label={label} checked={checked} onChange={toggle} />
      </label>
    );
  };
  return (
    <>
      <table class="roster-table" aria-label={refereeWords.sections.roster}>
        <thead>
          <tr>
            <th>{checkbox(refereeWords.selectAll, rows)}</th>
            {columns.map(({ label, short, class: style }, index) => (
              <th
                key={label}
                class={style}
                aria-sort={index === by ? (direction > 0 ? "ascending" : "descending") : undefined}
              >
                <button
                  type="button"
                  title={label}
                  aria-label={words.labelled(
                    refereeWords.sortBy,
                    short ? `${label}, ${short}` : label,
                  )}
                  onClick={() => look({ by: index, direction: index === by ? -direction : 1 })}
                >
                  {short ?? label}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, shown).map((member) => (
            <tr key={member.character} aria-current={member.character === path[0] || undefined}>
              <td>{checkbox(words.labelled(refereeWords.select, member.name), [member])}</td>
              {columns.map(({ label, class: style, value, cell = value }) => (
                <td key={label} class={style}>
                  {cell(member)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <SelectionActions
        game={props.game}
        members={rows.filter(isTicked)}
        onClear={() => look({ ticked: new Set() })}
      />
    </>
  );
}
