import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { hasEffect } from "../../app/abilities";
import { offerCode } from "../../exchange/offers";
import type { NamedEffect } from "../../rules/changes";
import type { Game } from "../../rules/game";
import { odds } from "../../rules/resistances";
import { DANGERS, keysOf, tables } from "../../rules/tables";
import { conditionWords } from "../../words/conditions/words";
import { grimoireWords } from "../../words/grimoire/words";
import { gist } from "../../words/roll/gist";
import { lengthText } from "../../words/time";
import { words } from "../../words/words";
import { DurationPicker } from "../conditions/DurationPicker";
import { Choice } from "../widgets/Choice";
import { Amounts } from "./Amounts";
import { withDanger } from "./definitions";
import { type Fields, Part, Text, YesOrNo } from "./fields";
import { editorWords } from "./words";

function Duration({ values: { length, lethal }, edit }: Fields): JSX.Element {
  const [timing, setTiming] = useState(false);
  const own = length ? lengthText(length) : editorWords.ownLength;
  return (
    <>
      <Choice
        label={lethal ? editorWords.timeToDeath : words.duration}
        options={[false, true]}
        value={timing || !!length}
        onChange={(fixed) => {
          setTiming(fixed);
          if (!fixed) edit({ length: undefined });
        }}
        text={(fixed) => (fixed ? own : editorWords.usualLength)}
      />
      {timing && (
        <DurationPicker
          onPick={(length) => {
            edit({ length });
            setTiming(false);
          }}
        />
      )}
    </>
  );
}

function Outcomes({ effect, game }: { effect: NamedEffect; game: Game }): JSX.Element {
  const { danger } = effect;
  return (
    <div class="card">
      {odds(0, game.settings.criticals).map(
        ([outcome]) =>
          tables.effects[danger][outcome].holds && (
            <p key={outcome}>
              {words.labelled(conditionWords.outcomes[outcome], gist({ danger, effect }, outcome))}
            </p>
          ),
      )}
    </div>
  );
}

/** Outside a game there is nobody to keep a secret from: `local` leaves those fields out. */
export function EntryFields(props: Fields & { game: Game; local: boolean }): JSX.Element {
  const { game, local, ...fields } = props;
  const { values, edit } = fields;
  const { danger } = values;
  const { entries, counters } = game.grimoire;
  const offer = hasEffect(values) ? offerCode(values, counters) : undefined;
  return (
    <>
      <Text name="category" {...fields} />
      <datalist id="categories">
        {[...new Set(entries.map(({ category }) => category))].map(
          (category) => category && <option key={category} value={category} />,
        )}
      </datalist>
      <Text name="description" {...fields} />
      <Part title={editorWords.using} used={values.costs || values.call || values.target}>
        <Amounts name="costs" counters={counters} {...fields} />
        <Text name="call" {...fields} />
        <Choice
          label={editorWords.target}
          options={keysOf(grimoireWords.targets)}
          value={values.target}
          onChange={(target) => edit({ target: target === values.target ? undefined : target })}
          text={(target) => grimoireWords.targets[target]}
        />
      </Part>
      <Part title={editorWords.effect} used={danger || values.modifiers || values.length}>
        <Amounts name="modifiers" counters={counters} {...fields} />
        <Choice
          label={editorWords.danger}
          options={[...DANGERS, undefined]}
          value={danger}
          onChange={(other) => other !== danger && edit(withDanger(other))}
          text={(each) => (each ? words.fields[each] : editorWords.none)}
        />
        {danger && (
          <div class="grid flags">
            <YesOrNo name="lethal" {...fields} />
            <YesOrNo name="save" {...fields} />
          </div>
        )}
        <Duration {...fields} />
        {danger && <Outcomes effect={values as NamedEffect} game={game} />}
      </Part>
      {!local && (
        <Part title={editorWords.secrets} used={danger || values.hidden || values.revelation}>
          <YesOrNo name="hidden" {...fields} />
          {(danger || values.revelation) && <Text name="revelation" {...fields} />}
          {danger && (
            <Text
              name="nature"
              values={values}
              edit={({ nature }) => edit({ nature, secret: !!nature })}
            />
          )}
          {danger && !values.nature && <YesOrNo name="secret" {...fields} />}
        </Part>
      )}
      {offer?.cut && <p class="note">{offer.code ? editorWords.cut : editorWords.noOffer}</p>}
    </>
  );
}
