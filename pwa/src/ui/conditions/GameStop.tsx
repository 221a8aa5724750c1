import type { JSX } from "preact";
import type { Play } from "../../app/character";
import { useOnce } from "../../app/hooks";
import { record } from "../../app/phone";
import { hasKilled } from "../../rules/conditions";
import { words } from "../../words/words";

/** Pauses or restarts all of one character's lethal countdowns. */
export function GameStop({ play }: { play: Play }): JSX.Element | null {
  const once = useOnce();
  const { paused, conditions } = play.sheet;
  if (!paused && !conditions.some((c) => c.lethal && !hasKilled(c, play.now))) return null;
  return (
    <button
      type="button"
      class={paused ? "play primary" : "play"}
      onClick={() => once(() => record(play, { kind: "pause", data: { paused: !paused } }))}
    >
      {paused ? words.resume : words.gameStop}
    </button>
  );
}
