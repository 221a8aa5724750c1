import type { JSX } from "preact";
import type { Play } from "../../app/character";
import { mayEdit } from "../../app/character";
import { LOCAL } from "../../store/ledger";
import { Abilities } from "../../ui/abilities/Abilities";
import { words } from "../../words/words";

function Links({ play }: { play: Play }): JSX.Element {
  return (
    <div class="sheet-links">
      {play.join !== LOCAL && (
        <a class="button" href="#/handover">
          {play.referee ? words.showPlayer : words.showReferee}
        </a>
      )}
      <a class="button" href="#/scan">
        {words.scan}
      </a>
      <a class="button" href="#/log">
        {words.log}
      </a>
      {mayEdit(play) && (
        <a class="button" href="#/characters/edit">
          {words.edit}
        </a>
      )}
    </div>
  );
}

/** It comes after the first paint, below all that was drawn, so that nothing jumps. */
export function SheetFoot({ play }: { play: Play }): JSX.Element {
  return (
    <>
      <Abilities play={play} />
      <Links play={play} />
    </>
  );
}
