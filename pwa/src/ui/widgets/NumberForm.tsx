import type { JSX } from "preact";

interface Props {
  label: string;
  action: string;
  min: number;
  max: number;
  onSubmit(value: number): void;
}

/** A whole number to type. It is folded away, since play seldom needs a keyboard. */
export function NumberForm({ label, action, min, max, onSubmit }: Props): JSX.Element {
  const submit = (event: Event) => {
    event.preventDefault();
    onSubmit(Number(new FormData(event.target as HTMLFormElement).get("value")));
  };
  return (
    <details>
      <summary>{label}</summary>
      <form class="row" onSubmit={submit}>
        <input
          class="grow"
          type="number"
          name="value"
          required
          aria-label={label}
          {...{ min, max }}
        />
        <button type="submit">{action}</button>
      </form>
    </details>
  );
}
