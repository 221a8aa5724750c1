import "./builder.css";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { useOnce } from "../../app/hooks";
import type { Fields } from "../../rules/changes";
import { derive, isStartingBuild } from "../../rules/characteristics";
import {
  CHARACTERISTICS,
  DANGERS,
  DERIVED,
  keysOf,
  SCORES,
  type Settings,
  tables,
  VALUES,
} from "../../rules/tables";
import { words } from "../../words/words";
import { Arms } from "../widgets/Arms";
import { Choice } from "../widgets/Choice";
import { Form } from "../widgets/Form";
import { Stepper } from "../widgets/Stepper";
import { TextField } from "../widgets/TextField";
import { Warning } from "../widgets/Warning";
import { buildValues, cleanText, LONGEST } from "./fields";
import { builderWords } from "./words";

interface Props {
  initial: Fields;
  settings: Settings;
  /** A player in a game keeps to the starting builds; a referee also sets the type. */
  author: "solo" | "player" | "referee";
  submit: string;
  onSubmit(fields: Fields): Promise<unknown>;
  /** Where the fields that were changed wait, so that they outlive the form: see `useUnsaved`. */
  kept: [Partial<Fields> | undefined, (typed?: Partial<Fields>) => void];
  /** More controls, above the button. */
  children?: ComponentChildren;
}

const NUMBERS = {
  characteristics: { names: CHARACTERISTICS, range: VALUES },
  resistances: { names: DANGERS, range: SCORES },
  bonuses: { names: DERIVED.map((name) => `${name}_bonus` as const), range: [-99, 99] },
};

export type NumberGroup = keyof typeof NUMBERS;

/** One group of a sheet's numbers, each within its range. */
export const numberSteppers = (
  of: NumberGroup,
  fields: Fields,
  onChange: (values: Partial<Fields>) => void,
): JSX.Element[] =>
  NUMBERS[of].names.map((name) => (
    <Stepper
      key={name}
      label={words.fields[name]}
      value={fields[name]}
      min={Math.min(...NUMBERS[of].range)}
      max={Math.max(...NUMBERS[of].range)}
      onChange={(value) => onChange({ [name]: value })}
    />
  ));

/** Enter ends the typing. It would otherwise send the form, before a build has been chosen. */
function closeKeyboard(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  if (event.key !== "Enter") return;
  event.preventDefault();
  event.currentTarget.blur();
}

export function SheetForm(props: Props): JSX.Element {
  const { initial, settings, author, submit, onSubmit, children } = props;
  const [typed, setTyped] = props.kept;
  const [start] = useState(initial);
  const fields = { ...start, ...typed };
  const [resumed, setResumed] = useState(!!typed);
  const [nameless, setNameless] = useState(false);
  const once = useOnce();
  const change = (values: Partial<Fields>) => setTyped({ ...typed, ...values });
  const discard = () => {
    setTyped(undefined);
    setResumed(false);
  };
  const illegal = author === "player" && !isStartingBuild(fields);

  const text = (name: "name" | "player" | "group") => (
    <TextField
      label={words.fields[name]}
      value={fields[name]}
      maxLength={LONGEST.name}
      autocomplete="off"
      enterkeyhint="done"
      onKeyDown={closeKeyboard}
      onInput={(text) => change({ [name]: text })}
    />
  );
  const steppers = (legend: string, of: NumberGroup) => (
    <fieldset class="stack">
      <legend>{legend}</legend>
      {numberSteppers(of, fields, change)}
    </fieldset>
  );
  const send = () => {
    // A default name suits a player's own sheet, and is lost on a roster.
    const name = cleanText(fields.name) || (author === "referee" ? "" : builderWords.unnamed);
    setNameless(!name);
    const [player, group] = [cleanText(fields.player), cleanText(fields.group)];
    if (name && !illegal) once(() => onSubmit({ ...fields, name, player, group }));
  };

  return (
    <Form class="stack sheet-form" onSubmit={send}>
      {resumed && (
        <p class="note row">
          <span class="grow">{builderWords.resumed}</span>
          <button type="button" onClick={discard}>
            {builderWords.discard}
          </button>
        </p>
      )}
      <div class="row naming">
        {text("name")}
        <Arms name={fields.name} group={fields.group} />
      </div>
      <fieldset>
        <legend>
          {builderWords.builds} <small>{builderWords.order}</small>
        </legend>
        <div class="grid builds play">
          {tables.characteristics.starting_builds.map((build) => {
            const values = buildValues(build);
            const { grapple, hp, mp } = derive({ ...fields, ...values }, settings);
            return (
              <button
                key={build.join()}
                type="button"
                class="tall"
                aria-pressed={CHARACTERISTICS.every((name) => fields[name] === values[name])}
                onClick={() => change(values)}
              >
                <b>{build.join("-")}</b>{" "}
                <small>
                  {words.tabs.grapple} {grapple} · {words.pools.hp} {hp} · {words.pools.mp} {mp}
                </small>
              </button>
            );
          })}
        </div>
      </fieldset>
      {illegal && <p class="note">{builderWords.pickBuild}</p>}
      <div>
        {author !== "player" && (
          <details open={!isStartingBuild(initial)}>
            <summary>{builderWords.free}</summary>
            <div class="card grid free">
              {steppers(builderWords.characteristics, "characteristics")}
              {steppers(words.resistances, "resistances")}
              {steppers(builderWords.bonuses, "bonuses")}
            </div>
          </details>
        )}
        <details open={author !== "solo"}>
          <summary>{builderWords.identity}</summary>
          <div class="stack">
            {text("player")}
            {text("group")}
            {author === "referee" && (
              <Choice
                label={words.fields.type}
                options={keysOf(words.types)}
                value={fields.type}
                onChange={(type) => change({ type })}
                text={(type) => words.types[type]}
              />
            )}
          </div>
        </details>
      </div>
      {children}
      {nameless && <Warning text={builderWords.needsName} />}
      <button type="submit" class="primary play" disabled={illegal}>
        {submit}
      </button>
    </Form>
  );
}
