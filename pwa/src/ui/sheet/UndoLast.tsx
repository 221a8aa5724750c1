import type { JSX } from "preact";
import type { Play } from "../../app/character";
import { useOnce } from "../../app/hooks";
import { phone, record } from "../../app/phone";
import type { Change } from "../../rules/changes";
import { compare } from "../../rules/history";
import { signed } from "../../words/numbers";
import { words } from "../../words/words";
import { Icon } from "../widgets/Icon";

function caption(change: Change): string | undefined {
  if (change.kind === "adjust") return `${words.pools[change.data.pool]} ${signed(change.data.by)}`;
  if (change.kind === "roll") return `${words.tabs.roll} · ${words.fields[change.data.danger]}`;
  if (change.kind === "remedy") return words.means[change.data.means];
  if (change.kind === "death") return change.data.dead ? words.confirmDeath : words.reverseDeath;
  return change.kind === "duration" ? words.duration : undefined;
}

/** Takes back the sheet's latest change, if it was made here. Older ones are undone in the log. */
export function UndoLast({ play }: { play: Play }): JSX.Element {
  const once = useOnce();
  const last = play.ledger.changes.reduce((a, b) => (compare(a, b) > 0 ? a : b));
  const what = last.device === phone.preferences.device && caption(last);
  return (
    <button
      type="button"
      class="play"
      disabled={!what}
      onClick={() => once(() => record(play, { kind: "undo", data: { change: last.id } }))}
    >
      <Icon name="undo" />
      <span>
        {words.undo} {what && <small>({what})</small>}
      </span>
    </button>
  );
}
