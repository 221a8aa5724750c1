import type { JSX } from "preact";
import { useNow } from "../../app/hooks";
import { type Condition, lengthMs } from "../../rules/conditions";
import { timeLeft } from "../../rules/urgency";
import { conditionWords } from "../../words/conditions/words";
import { heldText } from "../../words/grimoire/entryText";
import { clockTime, HOUR, lengthText, stopwatch } from "../../words/time";
import { words } from "../../words/words";

/** When it ends, by the clock, which holds even if the phone is locked. */
export function endText(condition: Condition, now: number): string | null {
  const { length, deadline, lethal } = condition;
  if (!length) return null;
  const held = !lethal && condition.entry?.lasts && heldText(condition.entry);
  if (held) return words.labelled(words.duration, held);
  if (timeLeft(condition, now) === null) return words.labelled(words.duration, lengthText(length));
  if (deadline === null) return conditionWords.gameStop;
  return (lethal ? conditionWords.deathAt : conditionWords.until)(clockTime(deadline, now));
}

/** The time left and its fuse. What does not kill has them only in its last hour. */
export function Countdown({ condition }: { condition: Condition }): JSX.Element | null {
  const { length, deadline, lethal, turn_seconds } = condition;
  const left = timeLeft(condition, useNow(deadline === null ? 0 : 250));
  if (!length || left === null || (!lethal && left > HOUR)) return null;
  const turns = length.unit === "turns" && words.turns(Math.ceil(left / 1000 / turn_seconds));
  const share = left / (lengthMs(length, turn_seconds) || 1);
  return (
    <>
      <p class="countdown" role="timer">
        {turns && (
          <span>
            {turns}
            <span class="unseen"> · </span>
          </span>
        )}
        <b class="figure">{stopwatch(left)}</b>
      </p>
      <div class="fuse">
        <i style={{ transform: `scaleX(${share})` }} />
      </div>
    </>
  );
}
