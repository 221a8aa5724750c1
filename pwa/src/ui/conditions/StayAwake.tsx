import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { useWakeLock } from "../../app/wakeLock";
import { conditionWords } from "../../words/conditions/words";

/** Keeps the screen on, or says that it cannot. Once shown it keeps its room, so that nothing moves. */
export function StayAwake(): JSX.Element | null {
  const refused = useWakeLock(true);
  const shown = useRef(false);
  shown.current ||= refused;
  if (!shown.current) return null;
  return (
    <small style={{ visibility: refused ? "visible" : "hidden" }}>{conditionWords.maySleep}</small>
  );
}
