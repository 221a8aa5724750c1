import "./cast.css";
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import {
  hasEffect,
  isForAnother,
  isImpossible,
  isInVain,
  isPassive,
  priceOf,
  unpaid,
  using,
} from "../../app/abilities";
import { available, entriesOf, isMovable } from "../../app/amounts";
import type { Play } from "../../app/character";
import { isCure } from "../../app/cures";
import { useOnce } from "../../app/hooks";
import { itemOf, quantityOf } from "../../app/items";
import { announce, inOneRedraw, record } from "../../app/phone";
import type { ScreenProps } from "../../app/route";
import { goInstead } from "../../app/route";
import { actionsFrom } from "../../app/undo";
import type { Change, Entry } from "../../rules/changes";
import { LOCAL } from "../../store/ledger";
import { Uses } from "../../ui/abilities/Abilities";
import { whyNoCure } from "../../ui/abilities/whyNoCure";
import { onDemand } from "../../ui/frame/onDemand";
import { Emblem } from "../../ui/widgets/Emblem";
import { RichText } from "../../ui/widgets/RichText";
import { Title } from "../../ui/widgets/Title";
import { abilityWords } from "../../words/abilities/words";
import { bagWords } from "../../words/bag/words";
import { costText, effectText, usesText } from "../../words/grimoire/entryText";
import { grimoireWords } from "../../words/grimoire/words";
import { dotted } from "../../words/lists";
import { rollWords } from "../../words/roll/words";
import { words } from "../../words/words";

const OfferCode = onDemand(async () => (await import("../../ui/abilities/OfferCode")).OfferCode);

interface Props {
  play: Play;
  entry: Entry;
}

/** Pays for the entry, then shows its call. */
function useCast({ play, entry }: Props): (onSelf?: boolean) => Promise<void> {
  const once = useOnce();
  const cast = async (onSelf?: boolean) => {
    const use = (await record(play, ...using(play, entry, { onSelf })))?.[0];
    if (!use) return;
    goInstead(`/sheet/ability/${entry.id}/${use.id}`);
    announce(entry.call || entry.name);
  };
  return (onSelf) => once(() => inOneRedraw(() => cast(onSelf)));
}

/** What stands in the way is said. Only death forbids: a talent may work while unconscious. */
function warningsFor({ play, entry }: Props): string[] {
  const { status, pools, counters } = play.sheet;
  const short = unpaid(play, entry);
  return [
    status.startsWith("dead")
      ? words.status[status]
      : !pools.hp.current && words.status.unconscious,
    ...short.map((cost) => {
      const text = costText({ costs: [cost] }, counters);
      return isMovable(play, cost)
        ? abilityWords.short(text, cost.left)
        : abilityWords.refereeOnly(text);
    }),
    isImpossible(play, entry)
      ? !short.length && bagWords.refusals.full
      : short.length > 0 && play.join !== LOCAL && abilityWords.reviewed,
  ].filter((warning) => warning !== false);
}

/** A cure or a healing that names no target can go to a friend too. */
const isForAnyone = (entry: Entry) =>
  !entry.target &&
  !isForAnother(entry) &&
  !isPassive(entry) &&
  (isCure(entry) || !!entry.modifiers?.some(({ of, by }) => of === "hp" && by >= 0));

/** The card that fills the screen, under the entry's name. */
function EntryCard(props: {
  entry: Entry;
  tone: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section class={`card plate ${props.tone}`}>
      <Title text={props.entry.name} back="/sheet" />
      <div class="plate-body">{props.children}</div>
    </section>
  );
}

function Prepare({ play, entry }: Props): JSX.Element {
  const cast = useCast({ play, entry });
  const { status, counters } = play.sheet;
  const warnings = warningsFor({ play, entry });
  const offered = isForAnother(entry);
  const target =
    entry.words?.target ??
    (hasEffect(entry) && !isForAnyone(entry) && grimoireWords.targets[offered ? "other" : "self"]);
  const vain = !entry.danger && isInVain(play, entry);
  // A danger is rolled against after the cast. The rest can be taken at once.
  const takes = offered && hasEffect(entry) && !entry.danger && !isPassive(entry) && !vain;
  // A cure for others speaks only of what ails its caster.
  const why = (!offered || play.sheet.conditions.length > 0) && whyNoCure(play, entry);
  // Coins and ropes are only carried, and a passive holds by itself.
  const inert =
    !(priceOf(entry).length || entry.call) &&
    (isPassive(entry) ? !offered : entry.item && !hasEffect(entry));
  const usable = status !== "dead" && !inert && !isImpossible(play, entry);
  const [cost, effect] = [costText(entry, counters), effectText(entry, counters)];
  return (
    <>
      {warnings.length > 0 && (
        <div class="card harm">
          {warnings.map((warning) => (
            <p key={warning}>{warning}</p>
          ))}
        </div>
      )}
      {why && <p class="note">{offered ? `${abilityWords.onMyself} · ${why}` : why}</p>}
      <EntryCard entry={entry} tone="">
        <Emblem category={entry.category} danger={entry.danger} />
        <small>{dotted(entry.category, target, usesText(entry))}</small>
        {entry.item && <b class="figure">{bagWords.held(quantityOf(play.sheet, entry.id))}</b>}
        <Uses play={play} entry={entry} />
        {effect && <h2>{effect}</h2>}
        {entry.description && <RichText text={entry.description} />}
        {entry.details?.map(({ name, value }) => (
          <small key={name}>{words.labelled(name, value)}</small>
        ))}
        {entry.call && <i>{abilityWords.quoted(entry.call)}</i>}
        {cost && (
          <b class={`cost ${entry.costs?.[0]?.of}`}>{words.labelled(grimoireWords.cost, cost)}</b>
        )}
      </EntryCard>
      <div class="deed">
        {usable && (offered || !vain) && (
          <button
            type="button"
            class={warnings.length ? "throw" : "throw primary"}
            onClick={() => cast()}
          >
            {warnings.length ? abilityWords.force : abilityWords.use}
          </button>
        )}
        {takes && !warnings.length && (
          <button type="button" class="throw aside" onClick={() => cast(true)}>
            {abilityWords.onMyself}
          </button>
        )}
        {usable && isForAnyone(entry) && (
          <button type="button" class={vain ? "throw" : "throw aside"} onClick={() => cast(false)}>
            {grimoireWords.targets.other}
          </button>
        )}
        {entry.item && (
          <a
            class={`button throw ${inert ? "primary" : "aside"}`}
            href={`#/abilities/give/${entry.id}`}
          >
            {bagWords.give}
          </a>
        )}
      </div>
    </>
  );
}

/** As large as its longest word and its length allow. */
function Call({ text }: { text: string }): JSX.Element {
  const call = text.replace(/ (?=[!?:;»])/g, "\xa0");
  const longest = Math.max(...call.split(/[ \n-]/).map((word) => word.length));
  return (
    <p class="spoken" style={{ "--word": longest, "--side": Math.sqrt(call.length) }}>
      {call}
    </p>
  );
}

/** The call to say aloud, or the code to scan. What was paid takes the place of the button. */
function Used({
  play,
  entry,
  use,
  taken,
}: Props & { use: Change<"use">; taken: boolean }): JSX.Element {
  const [showsCode, showCode] = useState(false);
  const again = useCast({ play, entry });
  const { counters, name } = play.sheet;
  const offered = (isForAnother(entry) || isForAnyone(entry)) && !taken;
  const cost = costText(entry, counters);
  const left = priceOf(entry).map((each) => ({ ...each, amount: available(play, each) }));
  return (
    <>
      <EntryCard entry={entry} tone={showsCode ? "call coded" : "call"}>
        {showsCode ? (
          <OfferCode entry={entry} counters={counters} source={name} serial={use.id} />
        ) : (
          <>
            <Emblem category={entry.category} danger={entry.danger} />
            {entry.call && <small>{abilityWords.aloud}</small>}
            <Call text={entry.call || entry.name} />
            <p>{effectText(entry, counters)}</p>
          </>
        )}
      </EntryCard>
      <div class="after-cast play">
        {offered && (
          <button type="button" aria-pressed={showsCode} onClick={() => showCode(!showsCode)}>
            {abilityWords.showCode}
          </button>
        )}
        {(offered || (entry.danger && !taken)) && !isPassive(entry) && (
          <a class="button" href={`#/roll/entry/${entry.id}/${use.id}`}>
            {abilityWords.onMyself}
          </a>
        )}
        {warningsFor({ play, entry }).length || (taken && isInVain(play, entry)) ? (
          <a class="button" href={`#/sheet/ability/${entry.id}`}>
            {abilityWords.again}
          </a>
        ) : (
          <button
            type="button"
            onClick={() => again(offered ? false : (taken && !entry.danger) || undefined)}
          >
            {abilityWords.again}
          </button>
        )}
        <a class="button" href="#/sheet">
          {rollWords.toSheet}
        </a>
      </div>
      <p class="deed">
        <b>
          {cost
            ? words.labelled(use.data.forced ? abilityWords.forced : abilityWords.paid, cost)
            : abilityWords.used}
        </b>{" "}
        {left.length > 0 && <span>{abilityWords.left(costText({ costs: left }, counters))}</span>}
      </p>
    </>
  );
}

/** `#/sheet/ability/<entry>`, then `/<use>` once it is used, so that a reload pays nothing twice. */
export function AbilityScreen({
  play,
  path: [, id, first],
}: ScreenProps & { play: Play }): JSX.Element {
  const { entry, use, live, taken } = useMemo(() => {
    const actions = actionsFrom(play.ledger, first ?? "", play.referee);
    const use = actions.find(first ?? "");
    return {
      entry: entriesOf(play).find((each) => each.id === id),
      use,
      // Whether the caster has already taken its effect.
      taken:
        !!use && actions.linesOf(use.id).some(({ kind }) => kind === "apply" || kind === "roll"),
      live: use && actions.isLive(use),
    };
  }, [play.sheet, id, first]);
  // The last potion has left the bag by the time its call shows.
  const used = live && use?.kind === "use" && (entry ?? itemOf(play, use.data.entry));
  if (used) return <Used key={use.id} play={play} entry={used} use={use} taken={taken} />;
  if (!entry) {
    return (
      <>
        <Title text={words.tabs.abilities} back="/sheet" />
        <p class="card">{abilityWords.unknown}</p>
      </>
    );
  }
  return <Prepare play={play} entry={entry} />;
}
