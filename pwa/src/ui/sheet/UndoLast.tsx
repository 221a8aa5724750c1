import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Play } from "../../app/character";
import { useOnce } from "../../app/hooks";
import { phone } from "../../app/phone";
import { rewrite } from "../../app/rewrite";
import { Actions } from "../../app/undo";
import { byReferee, type Change } from "../../rules/changes";
import { references } from "../../rules/history";
import { conditionWords } from "../../words/conditions/words";
import { signed } from "../../words/numbers";
import { words } from "../../words/words";
import { Icon } from "../widgets/Icon";

/** Undefined for what is not play: that is undone in the log. */
function caption({ kind, data }: Change): string | undefined {
  if (kind === "adjust") return `${words.pools[data.pool]} ${signed(data.by)}`;
  if (kind === "count")
    return `${data.of === "counter" ? (data.name ?? "") : words.pools[data.of]} ${signed(data.by)}`;
  if (kind === "roll") return `${words.tabs.roll} · ${words.fields[data.danger]}`;
  if (kind === "remedy") return conditionWords.means[data.means];
  if (kind === "death")
    return data.dead ? conditionWords.confirmDeath : conditionWords.reverseDeath;
  if (kind === "use") return data.name;
  if (kind === "apply")
    return [data.condition ? words.tabs.roll : data.reason, data.entry.name]
      .filter(Boolean)
      .join(" · ");
  return kind === "duration" ? words.duration : undefined;
}

/** The next steps back and forward among this phone's actions, on the sheet or on one roll. */
function steps(actions: Actions, roll: string | undefined): { undo?: Change; redo?: Change } {
  const isMine = ({ device }: Change) => device === phone.preferences.device;
  let redo: Change | undefined;
  for (const change of [...actions.ordered].reverse()) {
    const target = change.kind === "undo" ? actions.find(change.data.change) : change;
    if (!target || target.kind === "pause" || target.kind === "shift") continue;
    if (roll && target.id !== roll && !references(target).includes(roll)) continue;
    const offered = isMine(change) && caption(target);
    if (target !== change) {
      // A new life is the one undo to which a player gives a reason. It is not stepped back through.
      if (change.data.reason && !byReferee(change)) break;
      if (!redo && offered && actions.redoDrafts(target).length) redo = target;
    } else if (actions.isLive(change)) {
      return { redo, undo: offered && actions.undoDrafts(change).length ? change : undefined };
    }
  }
  return { redo };
}

/** Steps back through what was played on this phone, and forward again. `roll` limits it to one. */
export function UndoLast({ play, roll }: { play: Play; roll?: string }): JSX.Element {
  const once = useOnce();
  const { ledger, referee } = play;
  const { undo, redo } = useMemo(
    () => steps(new Actions(ledger.changes, referee), roll),
    [ledger, roll],
  );
  return (
    <div class="stack play">
      <button
        type="button"
        disabled={!undo}
        onClick={() => undo && once(() => rewrite(play, (actions) => actions.undoDrafts(undo)))}
      >
        <Icon name="undo" />
        <span>
          {words.undo} {undo && <small>({caption(undo)})</small>}
        </span>
      </button>
      {redo && (
        <button
          type="button"
          onClick={() => once(() => rewrite(play, (actions) => actions.redoDrafts(redo)))}
        >
          <Icon name="redo" />
          <span>
            {words.redo} <small>({caption(redo)})</small>
          </span>
        </button>
      )}
    </div>
  );
}
