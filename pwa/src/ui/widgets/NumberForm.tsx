import type { JSX } from "preact";
import { Form } from "./Form";

interface Props {
  label: string;
  action: string;
  min: number;
  max: number;
  onSubmit(value: number): void;
}

/** A whole number to type. It is folded away, since play seldom needs a keyboard. */
export function NumberForm({ label, action, min, max, onSubmit }: Props): JSX.Element {
  return (
    <details>
      <summary>{label}</summary>
      <Form class="row" onSubmit={(form) => onSubmit(Number(form.get("value")))}>
        <input
          class="grow"
          type="number"
          name="value"
          required
          aria-label={label}
          {...{ min, max }}
        />
        <button type="submit">{action}</button>
      </Form>
    </details>
  );
}
