import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { hostingWords } from "../../words/hosting/words";
import { plain } from "../../words/search";
import { useTask } from "./useTask";

/** Asks for the game's name first. */
export function DeleteGame(props: { name: string; onDelete(): Promise<unknown> }): JSX.Element {
  const [typed, setTyped] = useState("");
  const task = useTask();
  const confirmed = plain(typed.trim()) === plain(props.name.trim());
  return (
    <details>
      <summary>{hostingWords.delete}</summary>
      <form class="card harm stack" onSubmit={task.submit(props.onDelete)}>
        <p>{hostingWords.deleteWarning}</p>
        <label>
          {hostingWords.typeName(props.name)}
          <input value={typed} onInput={(event) => setTyped(event.currentTarget.value)} />
        </label>
        <button type="submit" disabled={!confirmed || task.busy}>
          {hostingWords.deleteForGood}
        </button>
        {task.status}
      </form>
    </details>
  );
}
