import type { JSX } from "preact";
import type { Play } from "../../app/character";
import { useOnce } from "../../app/hooks";
import { record } from "../../app/phone";
import { type Condition, hasKilled } from "../../rules/conditions";
import { BARE, samePlace } from "../../store/ledger";
import { conditionWords } from "../../words/conditions/words";

/** Pauses or restarts all of one character's lethal countdowns, or the bare roll that is `shown`. */
export function GameStop({ play, shown }: { play: Play; shown?: Condition }): JSX.Element | null {
  const once = useOnce();
  const alone = samePlace(play, BARE) ? shown : undefined;
  const conditions = alone ? [alone] : play.sheet.conditions;
  const paused = alone ? alone.remaining !== null : play.sheet.paused;
  if (!paused && !conditions.some((c) => c.lethal && !hasKilled(c, play.now))) return null;
  const data = { paused: !paused, roll: alone?.id };
  return (
    <button
      type="button"
      class={paused ? "play primary" : "play"}
      onClick={() => once(() => record(play, { kind: "pause", data }))}
    >
      {paused ? conditionWords.resume : conditionWords.gameStop}
    </button>
  );
}
