import type { ComponentChildren, JSX } from "preact";

/** Why something was refused. Screen readers say it at once. */
export const Warning = ({ text }: { text: ComponentChildren }): JSX.Element => (
  <p class="card harm" role="alert">
    {text}
  </p>
);
