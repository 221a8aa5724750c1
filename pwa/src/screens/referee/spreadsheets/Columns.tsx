import type { JSX } from "preact";
import { words } from "../../../words/words";
import type { Report, Upload } from "./upload";
import { spreadsheetWords } from "./words";

interface Props {
  report: Report;
  upload: Upload;
  onCorrect(upload: Upload): void;
}

/** Where the server looked and what it took each column for, all open to correction. */
export function Columns({ report, upload, onCorrect }: Props): JSX.Element {
  const { content, sheet, columns = [] } = upload;
  const targets = Object.entries({ ...words.fields, ...spreadsheetWords.targets });
  const correct = (column: string, target: string | null) =>
    onCorrect({
      ...upload,
      columns: [...columns.filter((each) => each.column !== column), { column, target }],
    });
  return (
    <section class="card stack">
      <h2>{spreadsheetWords.columns}</h2>
      <div class="grid guesses">
        {report.columns.map(({ letter, title, target }) => {
          const said = columns.find(({ column }) => column === letter);
          const value = (said ? said.target : target) ?? "";
          return (
            <label key={letter} class={value ? "" : "ignored"}>
              <small>
                {letter} · {title}
              </small>
              <select
                value={value}
                onChange={(event) => correct(letter, event.currentTarget.value || null)}
              >
                <option value="">{spreadsheetWords.ignored}</option>
                {targets.map(([key, label]) => (
                  <option key={key} value={key}>
                    {label}
                  </option>
                ))}
              </select>
            </label>
          );
        })}
      </div>
      <p class="note">{spreadsheetWords.privacy}</p>
      <div class="grid guesses">
        {report.sheets.length > 1 && (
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
        )}
        <label>
          <small>{spreadsheetWords.headerLine}</small>
          <input
            type="number"
            min={0}
            max={9999}
            required
            value={upload.header_line ?? report.header_line}
            onChange={({ currentTarget: input }) =>
              input.reportValidity() && onCorrect({ ...upload, header_line: input.valueAsNumber })
            }
          />
        </label>
      </div>
    </section>
  );
}
