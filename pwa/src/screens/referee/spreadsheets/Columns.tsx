import "../../../ui/widgets/select.css";
import type { JSX } from "preact";
import { type Report, targetOf, type Upload } from "./upload";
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
  const said = upload.columns?.find(({ column }) => column === letter);
  const value = (said ? said.target : guessed && targetOf(guessed)) ?? "";
  const targets = report.targets.filter(
    ({ target }) => target !== "detail" || target === value || !guessed?.personal,
  );
  return (
    <label class={value ? "" : "ignored"}>
      <small>
        {letter !== guessed?.title && `${letter} · `}
        {guessed?.title}
      </small>
      <select
        value={value}
        onChange={(event) =>
          onCorrect(corrected(upload, letter, event.currentTarget.value || null))
        }
      >
        <option value="">{spreadsheetWords.ignored}</option>
        {targets.map(({ target, label }) => (
          <option key={target} value={target}>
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
  const questions = report.questions.filter(({ line }) => !line);
  if (!questions.length) return null;
  const guess = (column: string) => report.columns.find(({ letter }) => letter === column)?.target;
  return (
    <section class="card stack" aria-label={spreadsheetWords.questions}>
      <h2>{spreadsheetWords.questions}</h2>
      <ul class="findings">
        {questions.map(({ column, message, samples }) => (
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

/** The ignored columns that a referee might keep. Health and contact details are never among them. */
export function Proposals({ report, upload, onCorrect }: Props): JSX.Element | null {
  const free = report.columns.filter(
    ({ letter, title, target, personal }) =>
      title && !target && !personal && !report.questions.some(({ column }) => column === letter),
  );
  if (!free.length || report.refusal) return null;
  return (
    <section class="card stack" aria-label={spreadsheetWords.keep}>
      <h2>{spreadsheetWords.keep}</h2>
      <p class="note">{spreadsheetWords.kept[report.characters ? "roster" : "grimoire"]}</p>
      <div class="row">
        {free.slice(0, 20).map(({ letter, title }) => (
          <button
            key={letter}
            type="button"
            onClick={() => onCorrect(corrected(upload, letter, "detail"))}
          >
            + {title}
          </button>
        ))}
      </div>
    </section>
  );
}

function FileChoice(props: Props & { of: "sheet" | "encoding" }): JSX.Element | null {
  const { of, report, upload, onCorrect } = props;
  const names = report[`${of}s`];
  // Another sheet has other columns and lines.
  const kept = of === "sheet" ? { content: upload.content } : upload;
  if (names.length < 2) return null;
  return (
    <label>
      <small>{spreadsheetWords[of]}</small>
      <select
        value={upload[of] ?? report[of] ?? ""}
        onChange={(event) => onCorrect({ ...kept, [of]: event.currentTarget.value })}
      >
        {names.map((name) => (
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
        <FileChoice of="sheet" {...props} />
        <FileChoice of="encoding" {...props} />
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
