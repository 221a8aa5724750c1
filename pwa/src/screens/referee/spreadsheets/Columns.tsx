import "../../../ui/widgets/select.css";
import type { JSX } from "preact";
import { words } from "../../../words/words";
import type { Report, Upload } from "./upload";
import { spreadsheetWords } from "./words";

export interface Props {
  report: Report;
  upload: Upload;
  onCorrect(upload: Upload): void;
}

const corrected = (upload: Upload, column: string, target: string | null): Upload => ({
  ...upload,
  columns: [...(upload.columns ?? []).filter((each) => each.column !== column), { column, target }],
});

function Target({ letter, report, upload, onCorrect }: Props & { letter: string }): JSX.Element {
  const guessed = report.columns.find((each) => each.letter === letter);
  const value = (upload.columns?.find(({ column }) => column === letter) ?? guessed)?.target ?? "";
  return (
    <label class={value ? "" : "ignored"}>
      <small>
        {letter} · {guessed?.title}
      </small>
      <select
        value={value}
        onChange={(event) =>
          onCorrect(corrected(upload, letter, event.currentTarget.value || null))
        }
      >
        <option value="">{spreadsheetWords.ignored}</option>
        {Object.entries({ ...words.fields, ...spreadsheetWords.targets }).map(([key, label]) => (
          <option key={key} value={key}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}

/** The columns that the server is unsure of, each with a few of its cells. */
export function Questions(props: Props): JSX.Element | null {
  const { report, upload, onCorrect } = props;
  if (!report.questions.length) return null;
  const guess = (column: string) => report.columns.find(({ letter }) => letter === column)?.target;
  return (
    <section class="card stack" aria-label={spreadsheetWords.questions}>
      <h2>{spreadsheetWords.questions}</h2>
      <ul class="findings">
        {report.questions.map(({ column, message, samples }) => (
          <li key={column}>
            {message}
            <b>
              <small>{samples.join(" · ")}</small>
            </b>
            <div class="grid guesses">
              <Target {...props} letter={column} />
              <button
                type="button"
                onClick={() => onCorrect(corrected(upload, column, guess(column) ?? null))}
              >
                {spreadsheetWords.leave}
              </button>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function SheetChoice({
  report,
  upload: { content, sheet },
  onCorrect,
}: Props): JSX.Element | null {
  if (report.sheets.length < 2) return null;
  return (
    <label>
      <small>{spreadsheetWords.sheet}</small>
      <select
        value={sheet ?? report.sheet}
        onChange={(event) => onCorrect({ content, sheet: event.currentTarget.value })}
      >
        {report.sheets.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </label>
  );
}

/** Where the server looked and what it took each column for, all open to correction. */
export function Columns(props: Props): JSX.Element {
  const { report, upload, onCorrect } = props;
  return (
    <section class="card stack">
      <h2>{spreadsheetWords.columns}</h2>
      <div class="grid guesses">
        {report.columns
          .filter(({ letter }) => !report.questions.some(({ column }) => column === letter))
          .map(({ letter }) => (
            <Target key={letter} {...props} letter={letter} />
          ))}
      </div>
      <p class="note">{spreadsheetWords.privacy}</p>
      <div class="grid guesses">
        <SheetChoice {...props} />
        <label>
          <small>{spreadsheetWords.headerLine}</small>
          <input
            type="number"
            min={0}
            max={9999}
            required
            value={upload.header_line ?? report.header_line}
            onChange={({ currentTarget: input }) =>
              input.reportValidity() &&
              onCorrect({ ...upload, lines: [], header_line: input.valueAsNumber })
            }
          />
        </label>
      </div>
    </section>
  );
}
