import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { dotted } from "../../../words/lists";
import { words } from "../../../words/words";
import type { Field, Line, Report } from "./upload";
import { spreadsheetWords } from "./words";

const AT_FIRST = 10;
const SCORES: Field[] = ["enchantment", "hemorrhage", "curse", "poison"];

function Finding<T>(props: {
  title: string;
  tone?: string;
  items: T[];
  show(item: T): ComponentChildren;
  children?: ComponentChildren;
}) {
  const { title, tone = "", items, show, children } = props;
  const [count, setCount] = useState(AT_FIRST);
  if (!items.length) return null;
  return (
    <section class={`card stack ${tone}`} aria-label={title}>
      <h2>
        {title} ({items.length})
      </h2>
      {children}
      <ul class="findings">
        {items.slice(0, count).map((item, index) => (
          <li key={index}>{show(item)}</li>
        ))}
      </ul>
      {items.length > count && (
        <button type="button" onClick={() => setCount(count + 200)}>
          {words.showMore}
        </button>
      )}
    </section>
  );
}

const onlyShown = (kept: string[] = []) =>
  kept.length > 0 && (
    <small class="kept">{words.labelled(spreadsheetWords.onlyShown, kept.join(" · "))}</small>
  );

const shown = (field: Field, value: string | number) =>
  field === "type" ? words.types[value as "npc"] : value === "" ? "—" : value;

const addition = ({ name, summary, fields, words: kept }: Report["added"][number]) => (
  <>
    <b>{fields?.name ?? name}</b>
    {fields && (
      <>
        {" "}
        {fields.physique}‑{fields.endurance}‑{fields.mental}
        <small>
          {dotted(fields.player, fields.group, fields.type === "npc" && words.types.npc)}
        </small>
        <small>
          {SCORES.map((field) => `${words.fields[field]}\u00a0${fields[field]}`).join(", ")}
        </small>
      </>
    )}
    <small>{summary}</small>
    {onlyShown(kept)}
  </>
);

const change = ({ name, edits, words: kept }: Report["changed"][number]) => (
  <>
    <b>{name}</b>
    {edits.map(({ field, label = words.fields[field], old, new: value, conflict }) => (
      <small key={label}>
        {words.labelled(label, "")}
        {conflict ? shown(field, old) : <del>{shown(field, old)}</del>} →{" "}
        <ins>{shown(field, value)}</ins>
        {conflict && <mark>{spreadsheetWords.conflict}</mark>}
      </small>
    ))}
    {onlyShown(kept)}
  </>
);

interface Props {
  report: Report;
  decide?: ((line: Line) => JSX.Element) | undefined;
  prefer(lines: number[]): JSX.Element;
}

/** What an import would do or has done, the bad news first. Until it is done, lines can be decided. */
export function Findings({ report, decide, prefer }: Props): JSX.Element {
  const lines = new Map(decide && report.lines.map((each) => [each.line, each]));
  const open = new Map([...lines].filter(([, each]) => each.doubtful || each.chosen));
  const changes = new Map(report.changed.map((each) => [each.line, each]));
  const inConflict = (line: number) => changes.get(line)?.edits.some(({ conflict }) => conflict);
  const conflicts = [...open.keys()].filter(inConflict);
  // Kept words show on their own rows, and ignored columns among the columns.
  const told = ["kept_as_text", decide && "ignored_column"];
  const notices = report.notices.filter(({ cause }) => !told.includes(cause));
  const apart = (remarks: Report["problems"]) =>
    remarks.filter(({ line, column }) =>
      line ? !open.has(line) : !(decide && report.questions.some((q) => q.column === column)),
    );
  const doubt = (each: Line) => {
    const changed = changes.get(each.line);
    return (
      <>
        {changed && inConflict(each.line) ? change(changed) : <b>{each.name}</b>} {each.player}
        {[...report.problems, ...notices]
          .filter(({ line, cause }) => line === each.line && !/^(conflict|differs)$/.test(cause))
          .map(({ message }) => (
            <small key={message}>{message}</small>
          ))}
        {inConflict(each.line) && prefer([each.line])}
        {decide?.(each)}
      </>
    );
  };
  const decidable =
    <T extends { line: number }>(show: (item: T) => JSX.Element) =>
    (item: T) => {
      const line = lines.get(item.line);
      return [show(item), line && !open.has(item.line) && decide?.(line)];
    };
  const say = ({ message }: { message: string }) => message;
  const titles = spreadsheetWords;
  return (
    <div class="stack">
      <Finding title={titles.problems} tone="harm" items={apart(report.problems)} show={say} />
      <Finding title={titles.doubts} items={[...open.values()]} show={doubt}>
        {conflicts.length > 1 && (
          <div>
            {titles.everyConflict(conflicts.length)}
            {prefer(conflicts)}
          </div>
        )}
      </Finding>
      <Finding title={titles.notices} items={apart(notices)} show={say} />
      <Finding title={titles.changed} items={report.changed} show={decidable(change)} />
      <Finding title={titles.added} items={report.added} show={decidable(addition)} />
      <Finding title={titles.absent} items={report.absent} show={String} />
    </div>
  );
}
