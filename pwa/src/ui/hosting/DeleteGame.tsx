import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { hostingWords } from "../../words/hosting/words";
import { plain } from "../../words/search";
import { Form } from "../widgets/Form";
import { TextField } from "../widgets/TextField";
import { useTask } from "./useTask";

/** Asks for the game's name first. */
export function DeleteGame(props: { name: string; onDelete(): Promise<unknown> }): JSX.Element {
  const [typed, setTyped] = useState("");
  const task = useTask();
  const confirmed = plain(typed.trim()) === plain(props.name.trim());
  return (
    <details>
      <summary>{hostingWords.delete}</summary>
      <Form class="card harm stack" onSubmit={() => task.run(props.onDelete)}>
        <p>{hostingWords.deleteWarning}</p>
        <TextField label={hostingWords.typeName(props.name)} value={typed} onInput={setTyped} />
        <button type="submit" disabled={!confirmed || task.busy}>
          {hostingWords.deleteForGood}
        </button>
        {task.status}
      </Form>
    </details>
  );
}
