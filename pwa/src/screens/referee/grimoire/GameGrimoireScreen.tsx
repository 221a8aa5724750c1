import type { JSX } from "preact";
import { GrimoireEditor } from "../../../ui/grimoire/GrimoireEditor";
import { editorWords } from "../../../ui/grimoire/words";
import type { RefereeProps } from "../props";

/** `#/referee/grimoire`, and `/new` or `/<id>` for a form. `#/referee/effects` is the same. */
export function GameGrimoireScreen({ join, path }: RefereeProps): JSX.Element {
  return (
    <GrimoireEditor join={join.id} base="/referee/grimoire" back="/referee/more" path={path}>
      <div class="grid">
        <a class="button" href="#/referee/import/grimoire">
          {editorWords.import}
        </a>
        <a class="button" href="#/referee/export">
          {editorWords.export}
        </a>
      </div>
    </GrimoireEditor>
  );
}
