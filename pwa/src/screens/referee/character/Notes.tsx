import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Play } from "../../../app/character";
import { useOnce } from "../../../app/hooks";
import { record } from "../../../app/phone";
import { ofKind } from "../../../rules/changes";
import { liveChanges } from "../../../rules/history";
import { cleanText } from "../../../ui/builder/fields";
import { clockTime } from "../../../words/time";
import { LongText } from "../LongText";
import { refereeWords } from "../words";

/** Referees' notes on a character. One is taken back in the log, like any change. */
export function Notes({ play }: { play: Play }): JSX.Element {
  const { changes } = play.ledger;
  const notes = useMemo(() => ofKind(liveChanges(changes), "note"), [changes]);
  const [typed, setTyped] = useState("");
  const once = useOnce();
  const text = cleanText(typed);
  const add = async () => {
    if (await record(play, { kind: "note", data: { text } })) setTyped("");
  };
  return (
    <section class="card stack notes" aria-label={refereeWords.notes}>
      <h2>{refereeWords.notes}</h2>
      {notes.map(({ id, data, at }) => (
        <p key={id} class="prose">
          {data.text} <small>{clockTime(at, play.now)}</small>
        </p>
      ))}
      <LongText label={refereeWords.newNote} value={typed} onInput={setTyped} />
      <button type="button" disabled={!text} onClick={() => once(add)}>
        {refereeWords.addNote}
      </button>
    </section>
  );
}
