import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { hasEffect, isForAnother } from "../../app/abilities";
import { offerCode } from "../../exchange/offers";
import type { Entry, Modifier, NamedEffect } from "../../rules/changes";
import { isStat } from "../../rules/conditions";
import type { Game } from "../../rules/game";
import { odds } from "../../rules/resistances";
import { DANGERS, keysOf, tables } from "../../rules/tables";
import { conditionWords } from "../../words/conditions/words";
import { costText, durationText, effectText, usesText } from "../../words/grimoire/entryText";
import { grimoireWords } from "../../words/grimoire/words";
import { gist } from "../../words/roll/gist";
import { lengthText } from "../../words/time";
import { words } from "../../words/words";
import { LONGEST } from "../builder/fields";
import { DurationPicker } from "../conditions/DurationPicker";
import { Choice } from "../widgets/Choice";
import { isCircular, tidied, withDanger } from "./definitions";
import { type Fields, KeptWordsField, NumberField, Part, Select, Text, YesOrNo } from "./fields";
import { Costs, DetailRows, Learning, Modifiers, Remedies } from "./Rows";
import { editorWords } from "./words";

function Duration(fields: Fields): JSX.Element {
  const { values, edit } = fields;
  const { length, lethal, lasts, charges } = values;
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
      {!lethal && (
        <>
          <div class="row amount">
            <Select
              label={editorWords.lasts}
              options={[undefined, ...keysOf(grimoireWords.lasts)]}
              value={lasts}
              text={(each) => (each ? grimoireWords.lasts[each] : editorWords.noMoment)}
              onChange={(lasts) => edit({ lasts })}
            />
            <NumberField
              label={editorWords.charges}
              min={1}
              max={1000}
              value={charges}
              onInput={(charges) => edit({ charges })}
            />
            {grimoireWords.charge(2)}
          </div>
          <KeptWordsField name="duration" {...fields} />
        </>
      )}
    </>
  );
}

function Uses({ values: { uses }, edit }: Fields): JSX.Element {
  return (
    <div class="row amount">
      <b>{editorWords.uses}</b>
      {uses && (
        <NumberField
          label={editorWords.times}
          required
          min={1}
          max={1000}
          value={uses.max}
          onInput={(max) => edit({ uses: { ...uses, max: max as number } })}
        />
      )}
      <Select
        label={editorWords.uses}
        options={keysOf(editorWords.periods)}
        value={uses?.refill ?? "none"}
        text={(refill) => editorWords.periods[refill]}
        onChange={(refill) =>
          edit({ uses: refill === "none" ? undefined : { max: uses?.max ?? 1, refill } })
        }
      />
      {uses?.refill === "period" && (
        <input
          class="grow"
          aria-label={editorWords.period}
          placeholder={editorWords.period}
          required
          pattern=".*\S.*"
          maxLength={LONGEST.name}
          value={uses.period ?? ""}
          onInput={(event) => edit({ uses: { ...uses, period: event.currentTarget.value } })}
        />
      )}
    </div>
  );
}

function Price({ values: { price }, edit, game }: Fields & { game: Game }): JSX.Element {
  const tallies = game.grimoire.counters.filter(({ max }) => max === undefined);
  const counter =
    price?.counter ?? (tallies.find(({ name }) => /^xp$/i.test(name)) ?? tallies[0])?.id;
  if (!counter) return <p class="note">{editorWords.noTally}</p>;
  return (
    <div class="row amount">
      <b>{editorWords.price}</b>
      <NumberField
        label={editorWords.price}
        min={0}
        max={1000}
        value={price?.amount}
        onInput={(amount) => edit({ price: amount === undefined ? amount : { counter, amount } })}
      />
      <Select
        label={editorWords.unit}
        options={tallies.map(({ id }) => id)}
        value={counter}
        text={(each) => game.grimoire.counters.find(({ id }) => id === each)?.name ?? "?"}
        onChange={(counter) => edit({ price: { amount: price?.amount ?? 1, counter } })}
      />
    </div>
  );
}

/** What the app will do, and what it will only show. It offers the meanings that an entry hints at. */
function InPlainWords({ values, edit, game }: Fields & { game: Game }): JSX.Element {
  const { words: kept = {}, ...entry } = tidied(values);
  const { counters } = game.grimoire;
  const [cost, uses] = [costText(entry, counters), usesText(entry)];
  const { length, lasts, charges, ...atOnce } = entry;
  const [effect, duration] = [effectText(atOnce, counters), durationText(entry)];
  const { plain } = editorWords;
  const isLoss = ({ of, by, mode }: Modifier) =>
    by < 0 && !mode && !isStat({ of }) && of !== "item";
  const ends = duration && length?.amount !== 0 && lasts !== "passive";
  const offer = (label: string, values: Partial<Entry>) => (
    <button type="button" onClick={() => edit(values)}>
      {label}
    </button>
  );
  return (
    <section class="card stack" aria-label={plain.title}>
      <p>
        <b>{words.labelled(plain.title, "")}</b>
        {[
          entry.item && plain[entry.item],
          entry.rest && plain.rest,
          cost && plain.costs(cost),
          uses && plain.uses(uses),
          effect && plain[isForAnother(tidied(values)) ? "other" : "self"](effect),
          duration && `${words.labelled(words.duration, duration)}.`,
          Object.values(kept).length > 0 && plain.shows(Object.values(kept).join(" · ")),
        ]
          .filter(Boolean)
          .join(" ") || plain.nothing}
      </p>
      {!entry.item &&
        /^(objet|item|potion|ingr[ée]dient|monnaie|currency)/i.test(entry.category ?? "") &&
        offer(plain.makeItem, { item: /^potion/i.test(entry.category ?? "") ? "used_up" : "kept" })}
      {ends &&
        !entry.lethal &&
        entry.modifiers?.some(isLoss) &&
        offer(plain.makeReturn, {
          modifiers: entry.modifiers.map((m) => (isLoss(m) ? { ...m, mode: "returns" } : m)),
        })}
      {isCircular(game, entry) && <p class="note">{plain.circle}</p>}
    </section>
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
  const { danger, words: kept = {} } = values;
  const { grimoire } = game;
  const { entries, counters } = grimoire;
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
      <div class="row amount">
        <Select
          label={editorWords.kind}
          options={keysOf(editorWords.kinds)}
          value={values.rest ? "rest" : (values.item ?? "known")}
          text={(kind) => editorWords.kinds[kind]}
          onChange={(kind) =>
            edit({
              item: kind === "kept" || kind === "used_up" ? kind : undefined,
              rest: kind === "rest" || undefined,
            })
          }
        />
      </div>
      <Part
        title={editorWords.using}
        used={
          values.costs ||
          values.call ||
          values.target ||
          usesText(values) ||
          kept.cost ||
          kept.target
        }
      >
        <Costs grimoire={grimoire} {...fields} />
        <KeptWordsField name="cost" {...fields} />
        <Uses {...fields} />
        {kept.uses !== undefined && <KeptWordsField name="uses" {...fields} />}
        <Text name="call" {...fields} />
        <Choice
          label={editorWords.target}
          options={keysOf(grimoireWords.targets)}
          value={values.target}
          onChange={(target) => edit({ target: target === values.target ? undefined : target })}
          text={(target) => grimoireWords.targets[target]}
        />
        {!values.target || kept.target ? <KeptWordsField name="target" {...fields} /> : null}
      </Part>
      <Part
        title={editorWords.effect}
        used={danger || values.modifiers || durationText(values) || kept.effect}
      >
        <Modifiers grimoire={grimoire} {...fields} />
        <KeptWordsField name="effect" {...fields} />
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
      <Part
        title={editorWords.remedies}
        used={values.cures || values.dispels || values.wards || values.revives}
      >
        <Remedies {...fields} />
        <YesOrNo name="revives" {...fields} />
      </Part>
      {!local && (
        <Part
          title={editorWords.learning}
          used={values.price || values.requires || values.raises || kept.requires}
        >
          <Price game={game} {...fields} />
          <Learning grimoire={grimoire} {...fields} />
          <KeptWordsField name="requires" {...fields} />
        </Part>
      )}
      <Part title={editorWords.details} used={values.details}>
        <DetailRows name="details" {...fields} />
      </Part>
      {!local && (
        <Part
          title={editorWords.secrets}
          used={
            danger || values.hidden || values.revelation || values.nature || values.reserved?.length
          }
        >
          <YesOrNo name="hidden" {...fields} />
          {(danger || values.revelation) && <Text name="revelation" {...fields} />}
          <Text
            name="nature"
            values={values}
            edit={({ nature }) => edit({ nature, secret: danger && !!nature })}
          />
          {danger && !values.nature && <YesOrNo name="secret" {...fields} />}
          <DetailRows name="reserved" {...fields} />
        </Part>
      )}
      <InPlainWords game={game} {...fields} />
      {offer?.cut && <p class="note">{offer.code ? editorWords.cut : editorWords.noOffer}</p>}
    </>
  );
}
