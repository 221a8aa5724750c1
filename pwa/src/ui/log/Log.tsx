import "./log.css";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { LoadedCharacter } from "../../app/character";
import { editText } from "../../app/edits";
import { useOnce, useStored } from "../../app/hooks";
import { rewrite } from "../../app/rewrite";
import { now } from "../../app/time";
import { Actions } from "../../app/undo";
import { undosInForce } from "../../rules/actions";
import { byReferee, type Change } from "../../rules/changes";
import { currentEvent, isEarlier } from "../../rules/events";
import { refereesOf } from "../../rules/referees";
import type { Ledger } from "../../store/ledger";
import { gameOf } from "../../store/ledger";
import { dotted } from "../../words/lists";
import { describe } from "../../words/log/describe";
import { logWords } from "../../words/log/words";
import { clockTime } from "../../words/time";
import { words } from "../../words/words";
import { cleanText, LONGEST } from "../builder/fields";
import { Icon } from "../widgets/Icon";
import { TextField } from "../widgets/TextField";

const PAGE = 40;

function readLog({ changes, unsent, sealed }: Ledger, referee: boolean) {
  const actions = new Actions(changes, referee);
  const event = currentEvent(actions.ordered.filter(actions.isLive));
  const unconfirmed = sealed.flatMap((each) => each.unconfirmed);
  const inForce = new Set<Change>(undosInForce(actions.ordered));
  const targetOf = ({ kind, data }: Change) =>
    kind === "undo" || kind === "redo" ? actions.find(data.change) : null;
  const isInert = (change: Change, target = targetOf(change)) =>
    inForce.has(change) && target && actions.isLive(target);
  return {
    actions,
    // An undo of something that this phone cannot see, such as a private note, says nothing.
    newestFirst: actions.ordered.filter((change) => targetOf(change) !== undefined).reverse(),
    badges: (change: Change) => [
      actions.isLive(change) ? actions.wasRestored(change) && logWords.restored : logWords.undone,
      isInert(change) && logWords.inert,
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
  const author = ({ device }: Change) => dotted(logWords.byReferee, referees?.get(device)?.name);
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
        <TextField
          label={logWords.optionalReason}
          value={reason}
          maxLength={LONGEST.remark}
          onInput={setReason}
        />
      )}
      <ol class="list log" aria-label={words.log}>
        {log.newestFirst.slice(0, shown).map((change) => {
          const text = describe(change, log.actions.ordered, loaded.game.grimoire);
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
