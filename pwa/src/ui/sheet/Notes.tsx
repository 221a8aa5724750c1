import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Play } from "../../app/character";
import { editText } from "../../app/edits";
import { byReferee, type Fields, KINDS, ofKind } from "../../rules/changes";
import { liveChanges } from "../../rules/history";
import { LOCAL, WITHDRAWN } from "../../store/ledger";
import { language } from "../../words/catalogue";
import { words } from "../../words/words";

const refereesEdits = (play: Play) =>
  play.sheet.refereed.flatMap((field) => {
    const sets = ofKind(
      liveChanges(play.ledger.changes.filter((c) => !KINDS[c.kind].per_event)),
      "set",
    );
    const set = sets.findLast((c) => byReferee(c) && c.data.field === field);
    return set ? `${words.fields[field as keyof Fields]} ${editText(play, set)}` : [];
  });

/** What referees and the server have to say of a sheet. */
export function Notes({ play }: { play: Play }): JSX.Element {
  const { sheet, ledger, join, outdated } = play;
  const edited = useMemo(() => refereesEdits(play), [ledger, language()]);
  const notes = [
    outdated && words.needsUpdate,
    sheet.archived && words.archived,
    !sheet.approved && !sheet.returned && join !== LOCAL && words.unapproved,
    edited.length && words.refereed(edited.join(", ")),
    ledger.sealed.some((sealed) => sealed.unconfirmed.length) && words.unconfirmed,
  ];
  return (
    <>
      {notes.filter(Boolean).map((note) => (
        <p key={note} class="note">
          {note}
        </p>
      ))}
      {ledger.rejected.length > 0 && (
        <a class="card harm" href="#/status">
          {ledger.rejected.some(({ code }) => code === WITHDRAWN)
            ? words.withdrawn
            : words.turnedDown}
        </a>
      )}
    </>
  );
}
