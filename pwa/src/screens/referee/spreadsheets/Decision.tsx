import "../../../ui/widgets/select.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Props } from "./Columns";
import { decided, type Line } from "./upload";
import { spreadsheetWords } from "./words";

/** A character or a definition that the game has. */
export interface Known {
  id: string;
  name: string;
  player?: string;
}

/** Skips a line, adds it, or matches it to something that no other line has. */
export function Decision(props: Props & { of: Line; known: Known[] }): JSX.Element {
  const { of, report, known, upload, onCorrect } = props;
  const { line } = of;
  const said = upload.lines?.find((each) => each.line === line)?.choice;
  // In a large game, only the lists that are touched get every name.
  const [full, setFull] = useState(known.length < 100);
  const taken = new Set(full ? report.lines.map((each) => each.character) : []);
  return (
    <select
      class="decision"
      aria-label={`${spreadsheetWords.line} ${line}`}
      value={said && !/^(auto|file|app)$/.test(said) ? said : (of.character ?? of.action)}
      onPointerDown={() => setFull(true)}
      onFocus={() => setFull(true)}
      onChange={(event) => onCorrect(decided(upload, [line], event.currentTarget.value))}
    >
      <option value="add">{spreadsheetWords.add[report.characters ? "roster" : "grimoire"]}</option>
      <option value="skip">{spreadsheetWords.skip}</option>
      {of.chosen && <option value="auto">{spreadsheetWords.auto}</option>}
      {known
        .filter(({ id }) => id === of.character || (full && !taken.has(id)))
        .map(({ id, name, player }) => (
          <option key={id} value={id}>
            {spreadsheetWords.is} {name}
            {player && ` (${player})`}
          </option>
        ))}
    </select>
  );
}

/** For lines where the file and the app have both changed. */
export function Preference(props: Props & { lines: number[] }): JSX.Element {
  const { lines, upload, onCorrect } = props;
  return (
    <div class="grid decision">
      {(["file", "app"] as const).map((side) => (
        <button key={side} type="button" onClick={() => onCorrect(decided(upload, lines, side))}>
          {spreadsheetWords.prefer[side]}
        </button>
      ))}
    </div>
  );
}
