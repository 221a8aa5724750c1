import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { activity, syncNow } from "../../../app/scheduler";
import { FileButton } from "../../../ui/widgets/FileButton";
import { Title } from "../../../ui/widgets/Title";
import { words } from "../../../words/words";
import type { RefereeProps } from "../props";
import { Columns, Proposals, Questions } from "./Columns";
import { recall, remember } from "./corrections";
import { Decision, Preference } from "./Decision";
import { useServerFile } from "./ExportScreen";
import { Findings } from "./Findings";
import { base64, explain, MAX_BYTES, type Report, send, type Upload } from "./upload";
import { spreadsheetWords } from "./words";

interface Attempt {
  name?: string;
  upload?: Upload;
  report?: Report;
  error?: string;
  busy?: boolean;
  done?: boolean;
}

function Source(props: { join: string; subject: "roster" | "grimoire"; onFile(file: File): void }) {
  const { join, subject, onFile } = props;
  const [text, setText] = useState("");
  const [fetchFile, progress] = useServerFile(join);
  const model = `${spreadsheetWords.modelName} - ${spreadsheetWords.exports[subject][0]}`;
  return (
    <div class="card stack source">
      <p>{spreadsheetWords.intro[subject]}</p>
      <FileButton label={spreadsheetWords.choose} onFile={onFile} />
      <label>
        {spreadsheetWords.paste}
        <textarea
          rows={5}
          wrap="off"
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <button
        type="button"
        disabled={!text.trim()}
        onClick={() => onFile(new File([text], spreadsheetWords.pasted))}
      >
        {spreadsheetWords.preview}
      </button>
      <p class="note">{spreadsheetWords.noFile}</p>
      <button type="button" onClick={() => fetchFile(`${subject}/model`, model, "xlsx")}>
        {spreadsheetWords.model}
      </button>
      {progress}
    </div>
  );
}

function NextSteps({ report, join, roster }: RefereeProps & { report: Report }): JSX.Element {
  const touched = report.added.length + report.changed.length;
  return (
    <>
      {activity.failures.has(join.id) && <p class="note">{spreadsheetWords.notHereYet}</p>}
      <a class="button primary" href="#/referee/paper/cards">
        {spreadsheetWords.print}
      </a>
      {touched > 0 && touched < roster.length && (
        <a class="button" href="#/referee/paper/imported">
          {spreadsheetWords.printTouched}
        </a>
      )}
    </>
  );
}

/** `#/referee/import` and `/grimoire`: a file or pasted cells, a preview, then the import. */
export function ImportScreen(props: RefereeProps): JSX.Element {
  return <Import key={props.path[0]} {...props} />;
}

function Import(props: RefereeProps): JSX.Element {
  const { join, roster, game } = props;
  const grimoire = props.path[0] === "grimoire";
  const subject = grimoire ? "grimoire" : "roster";
  const { entries, counters, rules } = game.grimoire;
  const known = grimoire ? [...entries, ...counters, ...rules] : roster;
  const memory = grimoire ? `${join.id} grimoire` : join.id;
  const [attempt, setAttempt] = useState<Attempt>({});
  const { name, upload, report, error, busy, done } = attempt;
  const latest = useRef(0);

  const run = async (action: "preview" | "import", next: Attempt & { upload: Upload }) => {
    // Corrections can overtake each other: only the last one's answer counts.
    const turn = ++latest.current;
    const show = (values: Attempt) => turn === latest.current && setAttempt({ ...next, ...values });
    show({ busy: true });
    try {
      // The server must know this phone's walk-ins and edits before it compares.
      if (action === "import" || !next.report) await syncNow();
      const answer = await send(join.id, subject, action, next.upload);
      const columns = next.upload.columns ? [] : recall(memory, answer);
      if (action === "preview" && columns.length && turn === latest.current) {
        await run(action, { ...next, upload: { ...next.upload, columns } });
        return;
      }
      if (action === "import") {
        remember(memory, answer, next.upload);
        await syncNow();
      }
      show({ report: answer, done: action === "import" });
    } catch (failure) {
      show({ error: explain(failure) });
    }
  };
  const open = async (file: File) => {
    const tooLarge = file.size > MAX_BYTES;
    const content = tooLarge ? null : await base64(file).catch(() => null);
    if (content !== null) return run("preview", { name: file.name, upload: { content } });
    latest.current++;
    setAttempt({ name: file.name, error: spreadsheetWords[tooLarge ? "tooLarge" : "unreadable"] });
  };
  const preview = (upload: Upload) => run("preview", { name, report, upload });
  const refusal = error ?? report?.refusal?.message;
  const correcting = upload && report && { report, upload, onCorrect: preview };

  return (
    <div class="stack spreadsheets">
      <Title
        text={spreadsheetWords[done ? "done" : grimoire ? "grimoireTitle" : "importTitle"]}
        back={grimoire ? "/referee/grimoire" : "/referee"}
      />
      {name && (
        <section class={`card row import-summary ${done ? "good" : refusal ? "harm" : ""}`}>
          <p class="grow" role="status">
            <small>{name}</small>
            <b>
              {busy
                ? spreadsheetWords.working
                : (refusal ??
                  (report &&
                    spreadsheetWords.tally(
                      report.added.length,
                      report.changed.length,
                      report.unchanged,
                    )))}
            </b>
          </p>
          {report &&
            done &&
            (grimoire ? (
              <a class="button primary" href="#/referee/grimoire">
                {spreadsheetWords.exports.grimoire[0]}
              </a>
            ) : (
              <NextSteps {...props} report={report} />
            ))}
          {done && report?.changed.some(({ edits }) => edits.some(({ conflict }) => conflict)) && (
            <a class="button" href="#/referee/review">
              {spreadsheetWords.review}
            </a>
          )}
          {upload && report && !done && !refusal && (
            <button
              type="button"
              class="primary"
              disabled={busy}
              onClick={() => run("import", { name, report, upload })}
            >
              {spreadsheetWords.confirm}
            </button>
          )}
          {upload && error === spreadsheetWords.offline && (
            <button type="button" onClick={() => preview(upload)}>
              {words.retry}
            </button>
          )}
          {report && (
            <button type="button" disabled={busy} onClick={() => setAttempt({})}>
              {spreadsheetWords.other}
            </button>
          )}
        </section>
      )}
      {correcting && report ? (
        <div class="grid panels">
          <div class="stack">
            {!done && <Questions {...correcting} />}
            {!done && <Proposals {...correcting} />}
            {!report.refusal && (
              <Findings
                report={report}
                decide={
                  done ? undefined : (line) => <Decision {...correcting} of={line} known={known} />
                }
                prefer={(lines) => <Preference {...correcting} lines={lines} />}
              />
            )}
          </div>
          {!done && <Columns {...correcting} />}
        </div>
      ) : (
        <Source onFile={open} join={join.id} subject={subject} />
      )}
    </div>
  );
}
