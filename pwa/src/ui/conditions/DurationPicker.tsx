import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Length } from "../../rules/changes";
import { keysOf } from "../../rules/tables";
import { conditionWords } from "../../words/conditions/words";
import { DAY, HOUR, lengthText, MINUTE } from "../../words/time";
import { words } from "../../words/words";
import { Choice } from "../widgets/Choice";
import { Stepper } from "../widgets/Stepper";

const UNIT_MS = { turns: 0, minutes: MINUTE, hours: HOUR, days: DAY };

const lengthOf = (amount: number, unit: keyof typeof UNIT_MS): Length =>
  unit === "turns" ? { unit, amount } : { unit: "ms", amount: amount * UNIT_MS[unit] };

const PRESETS: Length[] = [
  ...[1, 5, 10, 30].map((amount) => lengthOf(amount, "minutes")),
  lengthOf(1, "hours"),
  lengthOf(1, "days"),
  lengthOf(2, "days"),
  { unit: "permanent", amount: 0 },
  { unit: "unknown", amount: 0 },
];

/** Asks for a duration: one tap for the usual ones, and no keyboard for the others. */
export function DurationPicker({ onPick }: { onPick(length: Length): void }): JSX.Element {
  const [amount, setAmount] = useState(3);
  const [unit, setUnit] = useState<keyof typeof UNIT_MS>("turns");
  return (
    <div class="play">
      <div class="grid choice presets">
        {PRESETS.map((length) => (
          <button key={lengthText(length)} type="button" onClick={() => onPick(length)}>
            {lengthText(length)}
          </button>
        ))}
      </div>
      <details>
        <summary>{conditionWords.otherDuration}</summary>
        <div class="stack">
          <Stepper
            label={conditionWords.amount}
            value={amount}
            min={1}
            max={365}
            onChange={setAmount}
          />
          <Choice
            label={conditionWords.unit}
            options={keysOf(UNIT_MS)}
            value={unit}
            onChange={(each) => setUnit(each)}
            text={(each) => conditionWords.units[each]}
          />
          <button type="button" class="primary" onClick={() => onPick(lengthOf(amount, unit))}>
            {words.labelled(words.duration, lengthText(lengthOf(amount, unit)))}
          </button>
        </div>
      </details>
    </div>
  );
}
