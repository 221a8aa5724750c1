import type { ComponentChildren, JSX } from "preact";
import { now } from "../../app/time";
import type { Change } from "../../rules/changes";
import { compare } from "../../rules/history";
import { handoverWords } from "../../ui/handover/words";
import { describe } from "../../words/log/describe";
import { logWords } from "../../words/log/words";
import { clockTime } from "../../words/time";
import { words } from "../../words/words";

/** A longer list starts folded, so that what follows it stays within reach. */
const UNFOLDED = 6;

export function ChangeLine({ change, among }: { change: Change; among: Change[] }): JSX.Element {
  const { reason } = change.data;
  return (
    <p class="grow">
      {describe(change, among)} {reason && <i>{words.labelled(logWords.reason, reason)}</i>}{" "}
      <small>{clockTime(change.at, now())}</small>
    </p>
  );
}

interface Props {
  changes: Change[];
  /** Those that they may refer to. */
  among: Change[];
  /** Whose they are, where there are several lists. */
  children?: ComponentChildren;
}

/** Changes in plain words, newest first. */
export function ChangeList({ changes, among, children }: Props): JSX.Element {
  return (
    <details open={!children && changes.length <= UNFOLDED}>
      <summary>
        {children}
        {handoverWords.actions(changes.length)}
      </summary>
      <ul class="list handed">
        {[...changes]
          .sort((a, b) => compare(b, a))
          .map((change) => (
            <li key={change.id}>
              <ChangeLine change={change} among={among} />
            </li>
          ))}
      </ul>
    </details>
  );
}
