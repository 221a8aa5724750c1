import type { JSX } from "preact";
import type { FieldProps } from "./TextField";
import "./search.css";

/** Its label is read aloud, and shows as the placeholder unless there is another. */
export const SearchField = ({ label, onInput, ...attributes }: FieldProps<string>): JSX.Element => (
  <input
    type="search"
    aria-label={label}
    placeholder={label}
    {...(attributes as object)}
    onInput={(event) => onInput(event.currentTarget.value)}
  />
);
