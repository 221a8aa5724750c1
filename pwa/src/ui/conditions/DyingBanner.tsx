import "./conditions.css";
import type { JSX } from "preact";
import { usePlay } from "../../app/hooks";
import { phone } from "../../app/phone";
import { useWakeLock } from "../../app/wakeLock";
import { hasKilled } from "../../rules/conditions";
import { byUrgency, timeLeft } from "../../rules/urgency";
import { conditionName } from "../../words/conditionName";
import { stopwatch } from "../../words/time";
import { words } from "../../words/words";
import { Icon } from "../widgets/Icon";

/** Keeps the earliest death in sight on the other tabs, unless it is the roll `shown` there. */
export function DyingBanner({ shown }: { shown: string | undefined }): JSX.Element | null {
  const play = usePlay(phone.playing);
  const [first] = byUrgency(play?.sheet.conditions ?? []);
  const dying = play && first?.lethal ? timeLeft(first, play.now) : null;
  useWakeLock(!!dying && dying > 0 && !play?.sheet.paused);
  if (!play || !first || dying === null || first.id === shown) return null;
  return (
    <a class="button harm dying" href="#/sheet">
      <Icon name={first.danger ?? "heart"} />
      {play.sheet.name} · {conditionName(first)} ·{" "}
      {hasKilled(first, play.now) ? words.status.dead_unconfirmed : stopwatch(dying)}
    </a>
  );
}
