import "./choice.css";
import type { ComponentChildren, JSX } from "preact";

interface Props<T> {
  label: string;
  options: readonly T[];
  value: T | undefined;
  onChange(value: T): void;
  text?(option: T): ComponentChildren;
  disabled?: boolean | undefined;
}

/** One of a few options, each a button. */
export function Choice<T>(props: Props<T>): JSX.Element {
  const { label, options, value, onChange, text = String, disabled } = props;
  return (
    <fieldset disabled={disabled}>
      <legend>{label}</legend>
      <div class={typeof options[0] === "number" ? "grid choice numbers" : "grid choice"}>
        {options.map((option) => (
          <button
            key={option}
            type="button"
            aria-pressed={option === value}
            onClick={() => onChange(option)}
          >
            {text(option)}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
