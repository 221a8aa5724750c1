import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { words } from "../../../words/words";
import type { Field, Line, Report } from "./upload";
import { spreadsheetWords } from "./words";

const AT_FIRST = 10;
const SCORES: Field[] = ["enchantment", "hemorrhage", "curse", "poison"];

function Finding(props: { title: string; tone?: string; items: ComponentChildren[] }) {
  const { title, tone = "", items } = props;
  const [count, setCount] = useState(AT_FIRST);
  if (!items.length) return null;
  return (
    <section class={`card stack ${tone}`} aria-label={title}>
      <h2>
        {title} ({items.length})
      </h2>
      <ul class="findings">
        {items.slice(0, count).map((item, index) => (
          <li key={index}>{item}</li>
        ))}
      </ul>
      {items.length > count && (
        <button type="button" onClick={() => setCount(items.length)}>
          {spreadsheetWords.showAll}
        </button>
      )}
    </section>
  );
}

const shown = (field: Field, value: string | number) =>
  field === "type" ? words.types[value as "npc"] : value === "" ? "—" : value;

const addition = ({ name, summary, fields }: Report["added"][number]) => (
  <>
    <b>{fields?.name ?? name}</b>
    {fields && (
      <>
        {" "}
        {fields.physique}‑{fields.endurance}‑{fields.mental}
        <small>
          {[fields.player, fields.group, fields.type === "npc" && words.types.npc]
            .filter(Boolean)
            .join(" · ")}
        </small>
        <small>
          {SCORES.map((field) => `${words.fields[field]}\u00a0${fields[field]}`).join(", ")}
        </small>
      </>
    )}
    <small>{summary}</small>
  </>
);

const change = ({ name, summary, edits }: Report["changed"][number]) => (
  <>
    <b>{name}</b>
    {summary ? (
      <small>{summary}</small>
    ) : (
      edits.map(({ field, label = words.fields[field], old, new: value, conflict }) => (
        <small key={label}>
          {words.labelled(label, `${shown(field, old)} → ${shown(field, value)}`)}
          {conflict && <b> ({spreadsheetWords.conflict})</b>}
        </small>
      ))
    )}
  </>
);

/** What an import would do or has done, the bad news first. Until it is done, lines can be decided. */
export function Findings(props: { report: Report; decide?(line: Line): JSX.Element }): JSX.Element {
  const { report, decide } = props;
  const lines = new Map(decide && report.lines.map((each) => [each.line, each]));
  const open = new Map([...lines].filter(([, each]) => each.doubtful || each.chosen));
  const messages = (remarks: Report["problems"]) =>
    remarks
      .filter(({ line, column }) =>
        line ? !open.has(line) : !(decide && report.questions.some((q) => q.column === column)),
      )
      .map(({ message }) => message);
  const remarks = [...report.problems, ...report.notices];
  const doubt = (each: Line) => (
    <>
      <b>{each.name}</b> {each.player}
      {remarks
        .filter(({ line }) => line === each.line)
        .map(({ message }) => (
          <small key={message}>{message}</small>
        ))}
      {decide?.(each)}
    </>
  );
  const decidable =
    <T extends { line: number }>(show: (item: T) => JSX.Element) =>
    (item: T) => {
      const line = lines.get(item.line);
      return [show(item), line && !open.has(item.line) && decide?.(line)];
    };
  return (
    <div class="stack">
      <Finding title={spreadsheetWords.problems} tone="harm" items={messages(report.problems)} />
      <Finding title={spreadsheetWords.doubts} items={[...open.values()].map(doubt)} />
      <Finding title={spreadsheetWords.notices} items={messages(report.notices)} />
      <Finding title={spreadsheetWords.changed} items={report.changed.map(decidable(change))} />
      <Finding title={spreadsheetWords.added} items={report.added.map(decidable(addition))} />
      <Finding title={spreadsheetWords.absent} items={report.absent} />
    </div>
  );
}
