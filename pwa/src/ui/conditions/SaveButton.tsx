import type { JSX } from "preact";
import { conditionWords } from "../../words/conditions/words";
import { words } from "../../words/words";

/** Whether a save applies depends on the source, which only the player knows. */
export function SaveButton({ left, onSave }: { left: number; onSave(): void }): JSX.Element {
  return (
    <button type="button" class="play tall" onClick={onSave}>
      {words.save} ({left}) <small>{conditionWords.saveScope}</small>
    </button>
  );
}
