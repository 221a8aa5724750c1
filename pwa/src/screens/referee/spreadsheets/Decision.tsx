import "../../../ui/widgets/select.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Member } from "../roster/members";
import type { Props } from "./Columns";
import type { Line } from "./upload";
import { spreadsheetWords } from "./words";

/** Skips a line, adds it, or matches it to a character that no other line has. */
export function Decision(props: Props & { of: Line; roster: Member[] }): JSX.Element {
  const { of, report, roster, upload, onCorrect } = props;
  const { line } = of;
  const { lines = [] } = upload;
  const said = lines.find((each) => each.line === line)?.choice;
  // In a large game, only the lists that are touched get every name.
  const [full, setFull] = useState(roster.length < 100);
  const taken = new Set(full ? report.lines.map((each) => each.character) : []);
  const choose = (choice: string) =>
    onCorrect({
      ...upload,
      lines: [...lines.filter((each) => each.line !== line), { line, choice }],
    });
  return (
    <select
      class="decision"
      aria-label={`${spreadsheetWords.line} ${line}`}
      value={said && said !== "auto" ? said : (of.character ?? of.action)}
      onPointerDown={() => setFull(true)}
      onFocus={() => setFull(true)}
      onChange={(event) => choose(event.currentTarget.value)}
    >
      <option value="add">{spreadsheetWords.add}</option>
      <option value="skip">{spreadsheetWords.skip}</option>
      {of.chosen && <option value="auto">{spreadsheetWords.auto}</option>}
      {roster
        .filter(({ character }) => character === of.character || (full && !taken.has(character)))
        .map(({ character, name, player }) => (
          <option key={character} value={character}>
            {spreadsheetWords.is} {name}
            {player && ` (${player})`}
          </option>
        ))}
    </select>
  );
}
