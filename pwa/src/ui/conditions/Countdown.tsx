import type { JSX } from "preact";
import { useWakeLock } from "../../app/wakeLock";
import { type Condition, lengthMs } from "../../rules/conditions";
import { timeLeft } from "../../rules/urgency";
import { conditionWords } from "../../words/conditions/words";
import { clockTime, HOUR, lengthText, stopwatch } from "../../words/time";
import { words } from "../../words/words";

export function Countdown(props: { condition: Condition; now: number }): JSX.Element | null {
  const { condition, now } = props;
  const { length, deadline, lethal, turn_seconds } = condition;
  const left = timeLeft(condition, now);
  useWakeLock(lethal && deadline !== null);
  if (!length) return null;
  if (left === null) return <b>{words.labelled(words.duration, lengthText(length))}</b>;
  const when = lethal ? conditionWords.deathAt : conditionWords.until;
  const end = deadline === null ? conditionWords.gameStop : when(clockTime(deadline, now));
  if (!lethal && left > HOUR) {
    return (
      <p>
        <b class="until">{end}</b> <small>({lengthText(length)})</small>
      </p>
    );
  }
  const turns = length.unit === "turns" && words.turns(Math.ceil(left / 1000 / turn_seconds));
  return (
    <div class="countdown">
      <p role="timer">
        {turns && <span>{turns} · </span>}
        <b>{stopwatch(left)}</b>
      </p>
      <div class="fuse">
        <i style={{ width: `${(100 * left) / (lengthMs(length, turn_seconds) || 1)}%` }} />
      </div>
      <b>{end}</b>
    </div>
  );
}
