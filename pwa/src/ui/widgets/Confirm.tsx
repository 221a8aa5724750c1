import type { JSX } from "preact";

interface Props {
  label: string;
  warning: string;
  /** The label of the button that does it. */
  action: string;
  onConfirm(): unknown;
}

/** What cannot be taken back: one tap unfolds the warning, and a second goes ahead. */
export const Confirm = ({ label, warning, action, onConfirm }: Props): JSX.Element => (
  <details>
    <summary>{label}</summary>
    <div class="card harm stack">
      <p>{warning}</p>
      <button type="button" onClick={onConfirm}>
        {action}
      </button>
    </div>
  </details>
);
