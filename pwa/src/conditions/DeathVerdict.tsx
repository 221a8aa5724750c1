import type { JSX } from "preact";
import { useOnce } from "../phone/hooks";
import { record } from "../phone/phone";
import { BARE, type Play } from "../phone/seat";
import { LOCAL, samePlace } from "../store/ledger";
import { Settle } from "../widgets/Settle";
import { words } from "../words/words";
import { conditionWords } from "./words";

/** A referee confirms or reverses a death. On a sheet that belongs to no game, the player does. */
export function DeathVerdict(props: { play: Play; condition?: string }): JSX.Element | null {
  const { play, condition } = props;
  const once = useOnce();
  if (samePlace(play, BARE)) return null;
  if (!play.referee && play.join !== LOCAL)
    return condition ? <p>{conditionWords.refereeDecides}</p> : null;
  const decide = (dead: boolean) =>
    once(() => record(play, { kind: "death", data: { dead, condition } }));
  return (
    <Settle>
      <div class="grid play">
        {condition && (
          <button type="button" onClick={() => decide(true)}>
            {words.confirmDeath}
          </button>
        )}
        <button type="button" onClick={() => decide(false)}>
          {words.reverseDeath}
        </button>
      </div>
    </Settle>
  );
}
