import "./log.css";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { LoadedCharacter } from "../../app/character";
import { editText } from "../../app/edits";
import { useOnce, useStored } from "../../app/hooks";
import { rewrite } from "../../app/rewrite";
import { now } from "../../app/time";
import { Actions } from "../../app/undo";
import { byReferee, type Change } from "../../rules/changes";
import { currentEvent, isEarlier } from "../../rules/events";
import { compare } from "../../rules/history";
import { refereesOf } from "../../rules/referees";
import type { Ledger } from "../../store/ledger";
import { gameOf } from "../../store/ledger";
import { describe } from "../../words/log/describe";
import { logWords } from "../../words/log/words";
import { clockTime } from "../../words/time";
import { words } from "../../words/words";
import { cleanText, LONGEST } from "../builder/fields";
import { Icon } from "../widgets/Icon";

const PAGE = 40;

function readLog({ changes, unsent, sealed }: Ledger, referee: boolean) {
  const actions = new Actions(changes, referee);
  const event = currentEvent(actions.ordered.filter(actions.isLive));
  const ids = new Set(changes.map(({ id }) => id));
  const unconfirmed = sealed.flatMap((each) => each.unconfirmed);
  // An undo of something that this phone cannot see, such as a private note, says nothing.
  // Any other action shows once, however often it was restored.
  const isShown = (change: Change) =>
    change.kind === "undo" ? ids.has(change.data.change) : change === actions.latest(change);
  return {
    actions,
    newestFirst: changes.filter(isShown).sort((a, b) => compare(b, a)),
    badges: (change: Change) => [
      actions.isLive(change) ? actions.wasUndone(change) && logWords.restored : logWords.undone,
      change.kind === "undo" && !actions.undone.has(change.data.change) && logWords.inert,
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
  const referees = useStored(async (tx) => refereesOf((await tx.ledger(gameOf(loaded))).changes));
  const author = ({ device }: Change) =>
    [logWords.byReferee, referees?.get(device)?.name].filter(Boolean).join(" · ");
  const button = (change: Change, text: string) => {
    const step = log.actions.isLive(change) ? "undo" : "redo";
    const drafts = (actions: Actions) =>
      step === "undo"
        ? actions.undoDrafts(change, cleanText(reason) || undefined)
        : actions.redoDrafts(change);
    const act = async () => (await rewrite(loaded, drafts)) && setReason("");
    return (
      drafts(log.actions).length > 0 && (
        <button
          type="button"
          aria-label={words.labelled(words[step], text)}
          title={words[step]}
          onClick={() => once(act)}
        >
          <Icon name={step} />
        </button>
      )
    );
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
                <p class={log.actions.isLive(change) ? "prose" : "prose undone"}>{text}</p>
                {change.kind === "set" && change.character && byReferee(change) && (
                  <p class="soft">{editText(loaded, change)}</p>
                )}
                {change.data.reason && <p>{words.labelled(logWords.reason, change.data.reason)}</p>}
                <div class="row">
                  <small>{clockTime(change.at, now())}</small>
                  {[byReferee(change) && author(change), ...log.badges(change)].map(
                    (badge) =>
                      badge && (
                        <span key={badge} class="badge">
                          {badge}
                        </span>
                      ),
                  )}
                </div>
              </div>
              {button(change, text)}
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
