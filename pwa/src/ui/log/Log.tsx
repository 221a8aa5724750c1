import "./log.css";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { LoadedCharacter } from "../../app/character";
import { useOnce } from "../../app/hooks";
import { record } from "../../app/phone";
import { now } from "../../app/time";
import { byReferee, type Change, KINDS } from "../../rules/changes";
import { currentEvent, isEarlier } from "../../rules/events";
import { compare, inOrder, undoable, undone } from "../../rules/history";
import type { Ledger } from "../../store/ledger";
import { describe } from "../../words/log/describe";
import { logWords } from "../../words/log/words";
import { clockTime } from "../../words/time";
import { words } from "../../words/words";
import { cleanText, LONGEST } from "../builder/fields";
import { Icon } from "../widgets/Icon";

const PAGE = 40;

function readLog({ changes, unsent, sealed }: Ledger, referee: boolean) {
  const ordered = inOrder(changes);
  const skipped = undone(ordered);
  const event = currentEvent(ordered.filter(({ id }) => !skipped.has(id)));
  const ids = new Set(changes.map(({ id }) => id));
  const unconfirmed = sealed.flatMap((each) => each.unconfirmed);
  return {
    // An undo of something that this phone cannot see, such as a private note, says nothing.
    newestFirst: changes
      .filter((change) => change.kind !== "undo" || ids.has(change.data.change))
      .sort((a, b) => compare(b, a)),
    skipped,
    mayUndo: undoable(ordered, referee),
    badges: (change: Change) => [
      byReferee(change) && logWords.byReferee,
      skipped.has(change.id) && logWords.undone,
      change.kind === "undo" && !skipped.has(change.data.change) && logWords.inert,
      isEarlier(change, event) && logWords.earlier,
      unconfirmed.includes(change.id) && logWords.unconfirmed,
      unsent.includes(change.id) && logWords.unsent,
    ],
  };
}

/** Everything that happened to a character, newest first, cancelled actions included. */
export function Log({ loaded }: { loaded: LoadedCharacter }): JSX.Element {
  const { ledger, referee } = loaded;
  const [shown, setShown] = useState(PAGE);
  const [reason, setReason] = useState("");
  const once = useOnce();
  const log = useMemo(() => readLog(ledger, referee), [ledger, referee]);
  const undo = async ({ id, kind }: Change) => {
    // An undo reaches the player's phone even when its target does not.
    const data = {
      change: id,
      reason: (!KINDS[kind].private && cleanText(reason)) || undefined,
    };
    if (await record(loaded, { kind: "undo", data })) setReason("");
  };
  return (
    <>
      {referee && (
        <label>
          {logWords.optionalReason}
          <input
            value={reason}
            maxLength={LONGEST.remark}
            onInput={(event) => setReason(event.currentTarget.value)}
          />
        </label>
      )}
      <ol class="list log" aria-label={words.log}>
        {log.newestFirst.slice(0, shown).map((change) => {
          const text = describe(change, ledger.changes);
          return (
            <li key={change.id}>
              <div>
                <p class={log.skipped.has(change.id) ? "prose undone" : "prose"}>{text}</p>
                {change.data.reason && <p>{words.labelled(logWords.reason, change.data.reason)}</p>}
                <div class="row">
                  <small>{clockTime(change.at, now())}</small>
                  {log.badges(change).map(
                    (badge) =>
                      badge && (
                        <span key={badge} class="badge">
                          {badge}
                        </span>
                      ),
                  )}
                </div>
              </div>
              {log.mayUndo(change) && (
                <button
                  type="button"
                  aria-label={words.labelled(words.undo, text)}
                  title={words.undo}
                  onClick={() => once(() => undo(change))}
                >
                  <Icon name="undo" />
                </button>
              )}
            </li>
          );
        })}
      </ol>
      {log.newestFirst.length > shown && (
        <button type="button" onClick={() => setShown(shown + 5 * PAGE)}>
          {logWords.older}
        </button>
      )}
    </>
  );
}
