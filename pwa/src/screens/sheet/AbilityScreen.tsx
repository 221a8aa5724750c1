import "../../ui/abilities/abilities.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { entriesOf, hasEffect, isForAnother, unpaid, using } from "../../app/abilities";
import { Purse } from "../../app/amounts";
import type { Play } from "../../app/character";
import { useOnce } from "../../app/hooks";
import { announce, inOneRedraw, record } from "../../app/phone";
import type { ScreenProps } from "../../app/route";
import { goInstead } from "../../app/route";
import { Actions } from "../../app/undo";
import type { Change, Entry } from "../../rules/changes";
import { LOCAL } from "../../store/ledger";
import { Effects } from "../../ui/abilities/Effects";
import { EntrySummary } from "../../ui/abilities/EntrySummary";
import { onDemand } from "../../ui/frame/onDemand";
import { UndoLast } from "../../ui/sheet/UndoLast";
import { Title } from "../../ui/widgets/Title";
import { abilityWords } from "../../words/abilities/words";
import { costText, effectText } from "../../words/grimoire/entryText";
import { grimoireWords } from "../../words/grimoire/words";
import { rollWords } from "../../words/roll/words";
import { words } from "../../words/words";

const OfferCode = onDemand(
  async () => (await import("../../ui/abilities/OfferCode" /* pack: screens */)).OfferCode,
);

interface Props {
  play: Play;
  entry: Entry;
}

/** What stands in the way is said. Only death forbids: a talent may work while unconscious. */
function Prepare({ play, entry }: Props): JSX.Element {
  const once = useOnce();
  const { status, pools, counters } = play.sheet;
  const short = unpaid(play, entry);
  const warnings = [
    status.startsWith("dead")
      ? words.status[status]
      : !pools.hp.current && words.status.unconscious,
    ...short.map((cost) => {
      const text = costText({ costs: [cost] }, counters);
      return new Purse(play).moves(cost)
        ? abilityWords.short(text, cost.left)
        : abilityWords.refereeOnly(text);
    }),
    short.length && play.join !== LOCAL && abilityWords.reviewed,
  ].filter(Boolean);
  const cast = async () => {
    const use = (await record(play, ...using(play, entry)))?.at(-1);
    if (!use) return;
    goInstead(`/sheet/ability/${entry.id}/${use.id}`);
    announce(entry.call || entry.name);
  };
  return (
    <>
      <EntrySummary entry={entry} counters={counters}>
        <small>
          {[
            entry.category,
            hasEffect(entry) && grimoireWords.targets[isForAnother(entry) ? "other" : "self"],
          ]
            .filter(Boolean)
            .join(" · ") || abilityWords.abilities}
        </small>
        {entry.costs?.[0] && <p>{words.labelled(grimoireWords.cost, costText(entry, counters))}</p>}
        {entry.call && <i>{entry.call}</i>}
      </EntrySummary>
      {warnings.length > 0 && (
        <div class="card harm">
          {warnings.map((warning) => (
            <p key={warning}>{warning}</p>
          ))}
        </div>
      )}
      {status !== "dead" && (
        <button
          type="button"
          class={warnings.length ? "throw" : "throw primary"}
          onClick={() => once(() => inOneRedraw(cast))}
        >
          {warnings.length ? abilityWords.force : abilityWords.use}
        </button>
      )}
    </>
  );
}

/** The call to say aloud, what it cost, and the effect: running, or to scan. */
function Used({ play, entry, use }: Props & { use: Change<"use"> }): JSX.Element {
  const { counters, effects, name } = play.sheet;
  const { forced, parts } = use.data;
  const running = effects.filter(({ id }) => parts?.includes(id));
  const offered = isForAnother(entry);
  return (
    <>
      <p class="card call spoken">{entry.call || entry.name}</p>
      {entry.costs?.[0] && (
        <p>
          {words.labelled(
            forced ? abilityWords.forced : abilityWords.paid,
            costText(entry, counters),
          )}
        </p>
      )}
      <Effects play={play} effects={running} />
      {!running.length && hasEffect(entry) && <b>{effectText(entry, counters)}</b>}
      {offered && <OfferCode entry={entry} counters={counters} source={name} />}
      <div class="grid play">
        <a class="button" href="#/sheet">
          {rollWords.toSheet}
        </a>
        {(offered || entry.danger) && (
          <a class="button" href={`#/roll/entry/${entry.id}`}>
            {abilityWords.onMyself}
          </a>
        )}
        <a class="button" href={`#/sheet/ability/${entry.id}`}>
          {abilityWords.again}
        </a>
      </div>
    </>
  );
}

/** `#/sheet/ability/<entry>`, then `/<use>` once it is used, so that a reload pays nothing twice. */
export function AbilityScreen({
  play,
  path: [, id, first],
}: ScreenProps & { play: Play }): JSX.Element {
  const { entry, use, live } = useMemo(() => {
    const actions = new Actions(play.ledger.changes, play.referee);
    const found = actions.find(first ?? "");
    const use = found && actions.latest(found);
    return {
      entry: entriesOf(play).find((each) => each.id === id),
      use,
      live: use && actions.isLive(use),
    };
  }, [play.sheet, id, first]);
  return (
    <>
      <Title text={entry?.name ?? abilityWords.abilities} back="/sheet" />
      {!entry ? (
        <p class="card">{abilityWords.unknown}</p>
      ) : live && use?.kind === "use" ? (
        <Used play={play} entry={entry} use={use} />
      ) : (
        <Prepare play={play} entry={entry} />
      )}
      {use && <UndoLast play={play} roll={use.id} />}
    </>
  );
}
