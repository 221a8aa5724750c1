import type { JSX } from "preact";
import { useNow } from "../../app/hooks";
import { phone } from "../../app/phone";
import { type Condition, lengthMs } from "../../rules/conditions";
import { timeLeft } from "../../rules/urgency";
import { abilityWords } from "../../words/abilities/words";
import { conditionWords } from "../../words/conditions/words";
import { heldText } from "../../words/grimoire/entryText";
import { stopwatch } from "../../words/stopwatch";
import { clockTime, HOUR, lengthText } from "../../words/time";
import { words } from "../../words/words";

/** When it ends, by the clock, which holds even if the phone is locked. */
export function endText(condition: Condition, now: number): string {
  const { danger, deadline, remaining, length, lethal, entry } = condition;
  const held = !lethal && (!danger || entry?.lasts) && heldText(entry);
  if (held) return words.labelled(words.duration, held);
  if (deadline !== null)
    return (lethal ? conditionWords.deathAt : conditionWords.until)(clockTime(deadline, now));
  if (remaining !== null) return conditionWords.gameStop;
  if (!danger && length?.unit === "permanent") return abilityWords.untilNextEvent;
  return words.labelled(words.duration, length ? lengthText(length) : words.unknown);
}

/**
 * The time left and its fuse. What does not kill has them only in its last hour. Of all that runs,
 * a still has only the figure, which `boot.ts` sets from its deadline.
 */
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
            {phone.painted ? turns : "\xa0"}
            <span class="unseen"> · </span>
          </span>
        )}
        <b class="figure" data-deadline={deadline}>
          {stopwatch(left)}
        </b>
      </p>
      <div class="fuse">{phone.painted && <i style={{ transform: `scaleX(${share})` }} />}</div>
    </>
  );
}
