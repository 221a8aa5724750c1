import "./stepper.css";
import type { JSX } from "preact";
import { words } from "../../words/words";

interface Props {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange(value: number): void;
}

/** A whole number, changed without a keyboard. */
export function Stepper({ label, value, min, max, onChange }: Props): JSX.Element {
  return (
    <div class="stepper row">
      <span class="grow">{label}</span>
      <div class="row">
        <button
          type="button"
          data-repeats
          aria-label={words.less(label)}
          disabled={value <= min}
          onClick={() => onChange(value - 1)}
        >
          −
        </button>
        <output aria-label={label}>{value}</output>
        <button
          type="button"
          data-repeats
          aria-label={words.more(label)}
          disabled={value >= max}
          onClick={() => onChange(value + 1)}
        >
          +
        </button>
      </div>
    </div>
  );
}
