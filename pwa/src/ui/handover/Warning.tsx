import type { JSX } from "preact";

export const Warning = ({ text }: { text: string }): JSX.Element => (
  <p class="card harm" role="alert">
    {text}
  </p>
);
