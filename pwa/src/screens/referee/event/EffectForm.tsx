import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { record } from "../../../app/phone";
import { goInstead } from "../../../app/route";
import { secretNature } from "../../../app/secrets";
import { type Draft, type NamedEffect, ofKind } from "../../../rules/changes";
import { EFFECT_PREFIX } from "../../../rules/game";
import { odds } from "../../../rules/resistances";
import { DANGERS, type Danger, entry, tables } from "../../../rules/tables";
import type { Ledger } from "../../../store/ledger";
import { newId } from "../../../store/random";
import { cleanText, LONGEST } from "../../../ui/builder/fields";
import { DurationPicker } from "../../../ui/conditions/DurationPicker";
import { Choice } from "../../../ui/widgets/Choice";
import { Title } from "../../../ui/widgets/Title";
import { gist } from "../../../words/roll/gist";
import { lengthText } from "../../../words/time";
import { words } from "../../../words/words";
import { eventWords } from "./words";

const LIST = "/referee/effects";

const usually = (danger: Danger) => ({ danger, lethal: tables.effects[danger].failure.lethal });

const blank = (): NamedEffect => ({
  id: newId(),
  name: "",
  ...usually(entry(DANGERS[0])),
  save: true,
  secret: false,
});

/** The effect as the form finds it. An edit replaces only the sets that it saw then. */
function opening({ changes }: Ledger, effect = blank()) {
  const field = EFFECT_PREFIX + effect.id;
  const sets = ofKind(changes, "set").filter(({ data }) => data.field === field);
  return {
    effect,
    field,
    nature: secretNature(changes, effect.id),
    replaces: sets.map(({ id }) => id),
  };
}

export function EffectForm(props: {
  ledger: Ledger;
  effect: NamedEffect | undefined;
  criticals: boolean;
}): JSX.Element {
  const [before] = useState(() => opening(props.ledger, props.effect));
  const [effect, setEffect] = useState(before.effect);
  const [nature, setNature] = useState(before.nature);
  const [timing, setTiming] = useState(false);
  const storing = useRef(false);
  const edit = (values: Partial<NamedEffect>) => setEffect((now) => ({ ...now, ...values }));
  const { field, replaces } = before;
  const store = async (...drafts: Draft[]) => {
    if (storing.current) return;
    storing.current = true;
    if (await record(props.ledger, ...drafts)) goInstead(LIST);
    else storing.current = false;
  };
  const submit = (event: Event) => {
    event.preventDefault();
    const text = cleanText(nature);
    const description = cleanText(effect.description ?? "") || undefined;
    const { id, ...value } = {
      ...effect,
      name: cleanText(effect.name),
      description,
      secret: !!text,
    };
    // The nature is a note, which no player's phone is sent.
    const note: Draft[] =
      text === before.nature ? [] : [{ kind: "note", data: { text, effect: id } }];
    store({ kind: "set", data: { field, value, replaces } }, ...note);
  };
  const yesOrNo = (name: "lethal" | "save") => (
    <Choice
      label={eventWords.asks[name]}
      options={[true, false]}
      value={effect[name]}
      onChange={(value) => edit({ [name]: value })}
      text={(yes) => (yes ? eventWords.yes : eventWords.no)}
    />
  );
  const table = tables.effects[effect.danger];
  return (
    <form class="stack narrow" onSubmit={submit}>
      <Title text={before.effect.name || eventWords.newEffect} back={LIST} />
      <label>
        {words.fields.name}
        <input
          required
          pattern=".*\S.*"
          maxLength={LONGEST.name}
          value={effect.name}
          onInput={({ currentTarget }) => edit({ name: currentTarget.value })}
        />
      </label>
      <div class="by-name">
        <Choice
          label={eventWords.danger}
          options={DANGERS}
          value={effect.danger}
          onChange={(danger) => edit(usually(danger))}
          text={(danger) => words.fields[danger]}
        />
      </div>
      <div class="grid">
        {yesOrNo("lethal")}
        {yesOrNo("save")}
      </div>
      <Choice
        label={effect.lethal ? eventWords.timeToDeath : words.duration}
        options={[false, true]}
        value={timing || !!effect.length}
        onChange={(own) => {
          setTiming(own);
          if (!own) edit({ length: undefined });
        }}
        text={(own) =>
          own
            ? effect.length
              ? lengthText(effect.length)
              : eventWords.ownLength
            : eventWords.usualLength
        }
      />
      {timing && (
        <DurationPicker
          onPick={(length) => {
            edit({ length });
            setTiming(false);
          }}
        />
      )}
      <div class="card">
        {odds(0, props.criticals).map(
          ([outcome]) =>
            table[outcome].holds && (
              <p key={outcome}>
                {words.labelled(
                  words.outcomes[outcome],
                  gist({ danger: effect.danger, effect }, outcome),
                )}
              </p>
            ),
        )}
      </div>
      <label>
        {eventWords.description} <small>{eventWords.isPublic}</small>
        <textarea
          maxLength={LONGEST.remark}
          value={effect.description ?? ""}
          onInput={({ currentTarget }) => edit({ description: currentTarget.value })}
        />
      </label>
      <label>
        {eventWords.nature} <small>{eventWords.isSecret}</small>
        <textarea
          maxLength={LONGEST.text}
          value={nature}
          onInput={({ currentTarget }) => setNature(currentTarget.value)}
        />
      </label>
      <button type="submit" class="primary">
        {words.store}
      </button>
      {props.effect && (
        <details>
          <summary>{eventWords.removeEffect}</summary>
          <button
            type="button"
            class="harm tall"
            onClick={() => store({ kind: "set", data: { field, value: null, replaces } })}
          >
            {eventWords.remove} <small>{eventWords.rollsStay}</small>
          </button>
        </details>
      )}
    </form>
  );
}
