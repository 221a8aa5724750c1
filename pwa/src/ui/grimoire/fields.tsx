// The controls of the editor's forms.
import "../widgets/select.css";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { LONGEST } from "../builder/fields";
import { Choice } from "../widgets/Choice";
import type { Definition } from "./definitions";
import { editorWords } from "./words";

export interface Fields {
  values: Definition;
  edit(values: Partial<Definition>): void;
}

const LONG: Record<string, number> = {
  description: LONGEST.text,
  revelation: LONGEST.remark,
  text: LONGEST.text,
  nature: LONGEST.text,
};

export function Hint({ of }: { of: string }): JSX.Element | null {
  const hint = (editorWords.hints as Record<string, string>)[of];
  return hint ? <small>{hint}</small> : null;
}

export function Text(props: Fields & { name: keyof typeof editorWords.texts }): JSX.Element {
  const { name, values, edit } = props;
  const shared = {
    id: name,
    value: values[name] ?? "",
    // Only a counter has a refill, and its text is shorter.
    maxLength: LONG[name] ? (values.refill ? LONGEST.remark : LONG[name]) : LONGEST.name,
    onInput: (event: { currentTarget: { value: string } }) =>
      edit({ [name]: event.currentTarget.value }),
  };
  return (
    <label for={name}>
      {editorWords.texts[name]} <Hint of={name} />
      {LONG[name] ? (
        <textarea {...shared} rows={name === "text" ? 12 : 3} />
      ) : (
        <input
          {...shared}
          {...(name === "name" && { required: true, pattern: ".*\\S.*" })}
          list={name === "category" ? "categories" : undefined}
        />
      )}
    </label>
  );
}

/** A clause that the app shows as it is typed, and does not apply. */
export function KeptWordsField(
  props: Fields & { name: keyof typeof editorWords.kept },
): JSX.Element {
  const { name, values, edit } = props;
  return (
    <label>
      {editorWords.kept[name]} <Hint of="kept" />
      <textarea
        rows={1}
        maxLength={LONGEST.remark}
        value={values.words?.[name] ?? ""}
        onInput={(event) => edit({ words: { ...values.words, [name]: event.currentTarget.value } })}
      />
    </label>
  );
}

/** A value that is not among the options, such as a removed counter, is still shown. */
export function Select<T>(props: {
  label: string;
  options: readonly T[];
  value: NoInfer<T>;
  id?(option: T): unknown;
  text(option: T): string;
  onChange(option: T): void;
}): JSX.Element {
  const { label, options, value, id = String, text, onChange } = props;
  const all = options.some((each) => id(each) === id(value)) ? options : [...options, value];
  return (
    <select
      aria-label={label}
      value={`${id(value)}`}
      onChange={({ currentTarget }) => onChange(all[currentTarget.selectedIndex] as T)}
    >
      {all.map((option) => (
        <option key={id(option)} value={`${id(option)}`}>
          {text(option)}
        </option>
      ))}
    </select>
  );
}

export function YesOrNo(props: Fields & { name: keyof typeof editorWords.asks }): JSX.Element {
  const { name, values, edit } = props;
  return (
    <div>
      <Choice
        label={editorWords.asks[name]}
        options={[true, false]}
        value={!!values[name]}
        onChange={(value) => edit({ [name]: value })}
        text={(yes) => (yes ? editorWords.yes : editorWords.no)}
      />
      <Hint of={name} />
    </div>
  );
}

export function NumberField(props: {
  label: string;
  value: number | undefined;
  required?: boolean;
  min: number;
  max: number;
  onInput(value: number | undefined): void;
}): JSX.Element {
  const { label, value, onInput, ...range } = props;
  return (
    <input
      type="number"
      aria-label={label}
      value={`${value ?? ""}`}
      {...range}
      onInput={({ currentTarget: { value } }) => onInput(value ? +value : undefined)}
    />
  );
}

/** A part of the form that stays folded unless it is `used`, so that a simple entry is short. */
export function Part(props: {
  title: string;
  used: unknown;
  children: ComponentChildren;
}): JSX.Element {
  const [open] = useState(!!props.used);
  return (
    <details
      open={open}
      onInvalidCapture={({ currentTarget }) => currentTarget.toggleAttribute("open", true)}
    >
      <summary>{props.title}</summary>
      <div class="stack">{props.children}</div>
    </details>
  );
}
