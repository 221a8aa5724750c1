import type { JSX } from "preact";

const LONGEST_TEXT = 10_000;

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
        maxLength={LONGEST_TEXT}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}
