import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Play } from "../../../app/character";
import { useOnce } from "../../../app/hooks";
import { record } from "../../../app/phone";
import { useUnsaved } from "../../../app/unsaved";
import { ofKind } from "../../../rules/changes";
import { liveChanges } from "../../../rules/history";
import { cleanText, LONGEST } from "../../../ui/builder/fields";
import { useSignature } from "../FirstName";
import { refereeWords } from "../words";

/** Referees' notes on a character. One is taken back in the log, like any change. */
export function Notes({ play }: { play: Play }): JSX.Element {
  const { changes } = play.ledger;
  const notes = useMemo(() => ofKind(liveChanges(changes), "note"), [changes]);
  const [typed = "", setTyped] = useUnsaved<string>(play, "note");
  const signature = useSignature(play.join);
  const once = useOnce();
  const text = cleanText(typed);
  const add = async () => {
    if (await record(play, { kind: "note", data: { text } })) setTyped();
  };
  return (
    <section class="card stack notes" aria-label={refereeWords.notes}>
      {notes.map((note) => (
        <p key={note.id} class="prose">
          {note.data.text} <small>{signature(note)}</small>
        </p>
      ))}
      <div class="row">
        <textarea
          class="grow"
          rows={typed ? 3 : 1}
          aria-label={refereeWords.newNote}
          placeholder={refereeWords.notes}
          maxLength={LONGEST.text}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="button" disabled={!text} onClick={() => once(add)}>
          {refereeWords.addNote}
        </button>
      </div>
    </section>
  );
}
