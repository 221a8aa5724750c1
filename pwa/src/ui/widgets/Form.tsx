import type { ComponentChildren, JSX } from "preact";

interface Props {
  class: string;
  "aria-label"?: string;
  onSubmit(fields: FormData): unknown;
  children: ComponentChildren;
}

/** A form that the app handles itself, with no request and no new page. */
export const Form = ({ onSubmit, ...attributes }: Props): JSX.Element => (
  <form
    {...attributes}
    onSubmit={(event) => {
      event.preventDefault();
      onSubmit(new FormData(event.currentTarget));
    }}
  />
);
