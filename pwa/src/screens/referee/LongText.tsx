import type { JSX } from "preact";
import { LONGEST } from "../../ui/builder/fields";

interface Props {
  label: string;
  value: string;
  rows?: number;
  onInput(value: string): void;
}

export function LongText({ label, value, rows = 2, onInput }: Props): JSX.Element {
  return (
    <label>
      {label}
      <textarea
        {...{ value, rows }}
        maxLength={LONGEST.text}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}
