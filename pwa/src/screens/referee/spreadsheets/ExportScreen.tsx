import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useOnce } from "../../../app/hooks";
import { link, syncNow } from "../../../app/scheduler";
import { request } from "../../../exchange/sync/access";
import { keysOf } from "../../../rules/tables";
import { useSaveFile } from "../../../ui/files/useSaveFile";
import { Title } from "../../../ui/widgets/Title";
import { language } from "../../../words/catalogue";
import type { RefereeProps } from "../props";
import { explain } from "./upload";
import { spreadsheetWords } from "./words";

/** Saves a file that the server makes. The second element says how that goes. */
export function useServerFile(join: string) {
  const [status, setStatus] = useState("");
  const [saveFile, retry] = useSaveFile();
  const once = useOnce();
  const fetchFile = (route: string, name: string, format: string) =>
    once(async () => {
      setStatus(spreadsheetWords.working);
      try {
        await syncNow();
        const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
        const json = { format, language: language(), time_zone: timeZone, url: location.origin };
        const response = await request(link, join, route, { json });
        saveFile(`${name}.${format}`, await response.blob());
        setStatus("");
      } catch (error) {
        setStatus(explain(error));
      }
    });
  const progress = (
    <>
      {retry}
      <p role="status">
        <b>{status}</b>
      </p>
    </>
  );
  return [fetchFile, progress] as const;
}

/** The roster, its links and the log, as the server has them once this phone has synced. */
export function Exports({ join, game }: RefereeProps): JSX.Element {
  const [fetchFile, progress] = useServerFile(join.id);
  const { exports, formats } = spreadsheetWords;
  const nameOf = (table: keyof typeof exports) => `${game.name || "Besace"} - ${exports[table][0]}`;
  return (
    <div class="stack spreadsheets">
      <div class="grid panels">
        {keysOf(exports).map((table) => (
          <section key={table} class="card stack" aria-label={exports[table][0]}>
            <h2>{exports[table][0]}</h2>
            <p>{exports[table][1]}</p>
            <div class="grid">
              {keysOf(formats).map((format) => (
                <button
                  key={format}
                  type="button"
                  onClick={() => fetchFile(`${table}/export`, nameOf(table), format)}
                >
                  {formats[format]}
                </button>
              ))}
            </div>
          </section>
        ))}
      </div>
      {progress}
      <p class="note">{spreadsheetWords.exportNote}</p>
    </div>
  );
}

/** `#/referee/export` */
export function ExportScreen(props: RefereeProps): JSX.Element {
  return (
    <>
      <Title text={spreadsheetWords.exportTitle} back="/referee/more" />
      <Exports {...props} />
    </>
  );
}
