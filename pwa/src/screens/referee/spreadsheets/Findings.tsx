import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { words } from "../../../words/words";
import type { Field, Report } from "./upload";
import { spreadsheetWords } from "./words";

const AT_FIRST = 10;
const SCORES: Field[] = ["enchantment", "hemorrhage", "curse", "poison"];

function Finding(props: { title: string; tone?: string; items: ComponentChildren[] }) {
  const { title, tone = "", items } = props;
  const [all, setAll] = useState(false);
  if (!items.length) return null;
  return (
    <section class={`card stack ${tone}`} aria-label={title}>
      <h2>
        {title} ({items.length})
      </h2>
      <ul class="findings">
        {items.slice(0, all ? undefined : AT_FIRST).map((item, index) => (
          <li key={index}>{item}</li>
        ))}
      </ul>
      {!all && items.length > AT_FIRST && (
        <button type="button" onClick={() => setAll(true)}>
          {spreadsheetWords.showAll}
        </button>
      )}
    </section>
  );
}

const shown = (field: Field, value: string | number) =>
  field === "type" ? words.types[value as "npc"] : value === "" ? "—" : value;

const addition = ({ fields }: Report["added"][number]) => (
  <>
    <b>{fields.name}</b> {fields.physique}‑{fields.endurance}‑{fields.mental}
    <small>
      {[fields.player, fields.group, fields.type === "npc" && words.types.npc]
        .filter(Boolean)
        .join(" · ")}
    </small>
    <small>
      {SCORES.map((field) => `${words.fields[field]}\u00a0${fields[field]}`).join(", ")}
    </small>
  </>
);

const change = ({ name, edits }: Report["changed"][number]) => (
  <>
    <b>{name}</b>
    {edits.map(({ field, old, new: value, conflict }) => (
      <small key={field}>
        {words.labelled(words.fields[field], `${shown(field, old)} → ${shown(field, value)}`)}
        {conflict && <b> ({spreadsheetWords.conflict})</b>}
      </small>
    ))}
  </>
);

/** What an import would do or has done, the bad news first. */
export function Findings({ report }: { report: Report }): JSX.Element {
  const messages = (remarks: Report["problems"]) => remarks.map(({ message }) => message);
  return (
    <div class="stack">
      <Finding title={spreadsheetWords.problems} tone="harm" items={messages(report.problems)} />
      <Finding title={spreadsheetWords.notices} items={messages(report.notices)} />
      <Finding title={spreadsheetWords.changed} items={report.changed.map(change)} />
      <Finding title={spreadsheetWords.added} items={report.added.map(addition)} />
      <Finding title={spreadsheetWords.absent} items={report.absent} />
    </div>
  );
}
