import type { JSX } from "preact";
import type { Play } from "../../app/character";
import { useOnce } from "../../app/hooks";
import { record } from "../../app/phone";
import { BARE, LOCAL, samePlace } from "../../store/ledger";
import { conditionWords } from "../../words/conditions/words";

/** A referee confirms or reverses a death. On a sheet that belongs to no game, the player does. */
export function DeathVerdict(props: { play: Play; condition?: string }): JSX.Element | null {
  const { play, condition } = props;
  const once = useOnce();
  if (samePlace(play, BARE)) return null;
  if (!play.referee && play.join !== LOCAL) {
    if (!condition) return null;
    return (
      <>
        <p>{conditionWords.refereeDecides}</p>
        <a class="button play sudden" href="#/handover">
          {conditionWords.showMySheet}
        </a>
      </>
    );
  }
  const decide = (dead: boolean) =>
    once(() => record(play, { kind: "death", data: { dead, condition } }));
  return (
    <div class="grid play sudden">
      {condition && (
        <button type="button" onClick={() => decide(true)}>
          {conditionWords.confirmDeath}
        </button>
      )}
      <button type="button" onClick={() => decide(false)}>
        {conditionWords.reverseDeath}
      </button>
    </div>
  );
}
