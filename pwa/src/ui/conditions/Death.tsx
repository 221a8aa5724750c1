import type { JSX } from "preact";
import type { Play } from "../../app/character";
import { LOCAL } from "../../store/ledger";
import { conditionWords } from "../../words/conditions/words";
import { words } from "../../words/words";
import { Icon } from "../widgets/Icon";
import { DeathVerdict } from "./DeathVerdict";

const TOMBSTONE = "M6 21V9a6 6 0 0 1 12 0v12M3 21h18M9.5 10h5M9.5 13.5h5";

/** A confirmed death, and the ways to go on playing. */
export function Death({ play }: { play: Play }): JSX.Element {
  const kind = play.sheet.monster ? "monster" : play.join === LOCAL ? "solo" : "game";
  return (
    <section class="card harm stack death">
      <div class="row">
        <Icon path={TOMBSTONE} />
        <h2>{words.status.dead}</h2>
      </div>
      <p>{conditionWords.afterDeath[kind]}</p>
      {kind !== "monster" && !play.referee && (
        <a class="button play primary" href={`#/characters/${kind === "solo" ? "new" : "next"}`}>
          {words.create}
        </a>
      )}
      {kind === "game" && (
        <div class="grid play">
          <a class="button" href="#/join">
            {words.joinGame}
          </a>
          <a class="button" href="#/scan">
            {conditionWords.playMonster}
          </a>
        </div>
      )}
      <DeathVerdict play={play} />
    </section>
  );
}
