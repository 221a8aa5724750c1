import type { ComponentChildren, InputHTMLAttributes, JSX } from "preact";

export interface FieldProps<Label = ComponentChildren>
  extends Omit<InputHTMLAttributes<HTMLInputElement>, "onInput" | "type"> {
  label: Label;
  type?: "password" | "number";
  onInput(text: string): void;
}

/** One line to type, under its label. */
export const TextField = ({ label, onInput, ...attributes }: FieldProps): JSX.Element => (
  <label>
    {label}
    <input {...(attributes as object)} onInput={(event) => onInput(event.currentTarget.value)} />
  </label>
);

/** For a join code, which no keyboard should correct or remember. */
export const CodeField = (props: FieldProps): JSX.Element => (
  <TextField autocomplete="off" autocapitalize="characters" spellcheck={false} {...props} />
);
