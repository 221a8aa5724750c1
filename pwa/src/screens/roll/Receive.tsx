import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { entryTaken, isInVain, receiving } from "../../app/abilities";
import type { Gauge } from "../../app/amounts";
import { isMovable } from "../../app/amounts";
import type { Play } from "../../app/character";
import { useOnce } from "../../app/hooks";
import { fromOffer, taking, whyNotTaken } from "../../app/items";
import { act, announce, inOneRedraw } from "../../app/phone";
import { goInstead } from "../../app/route";
import type { Offer } from "../../exchange/offers";
import { liveChanges } from "../../rules/history";
import { EntrySummary } from "../../ui/abilities/EntrySummary";
import { whyNoCure } from "../../ui/abilities/whyNoCure";
import { Title } from "../../ui/widgets/Title";
import { abilityWords } from "../../words/abilities/words";
import { bagWords } from "../../words/bag/words";
import { itemsText, modifierText } from "../../words/grimoire/entryText";
import { ago, clockTime } from "../../words/time";
import { words } from "../../words/words";

/** Where an entry comes from, what it does, and when this character last took it. */
export function Incoming({ play, offer }: { play: Play | null; offer: Offer }): JSX.Element {
  const { entry, source, counters, quantity } = offer;
  const last = useMemo(
    () => liveChanges(play?.ledger.changes ?? []).findLast((c) => entryTaken(c) === entry.id),
    [play?.ledger],
  );
  const refusal = play && whyNotTaken(play, offer);
  const fixed = entry.modifiers?.filter((each) => play && !isMovable(play, each as Gauge));
  return (
    <>
      <EntrySummary entry={entry} counters={counters}>
        {quantity && <b class="figure">{itemsText({ name: entry.name, quantity })}</b>}
        {source && <small>{abilityWords.from(source)}</small>}
      </EntrySummary>
      {play && last && !quantity && (
        <p class="card harm">
          {words.labelled(abilityWords.taken, clockTime(last.at, play.now))} (
          {ago(last.at, play.now)})
        </p>
      )}
      {refusal && <p class="card harm">{bagWords.refusals[refusal]}</p>}
      {fixed?.[0] && (
        <p class="note">
          {abilityWords.refereeOnly(fixed.map((each) => modifierText(each, counters)).join(", "))}
        </p>
      )}
    </>
  );
}

/** An entry with no danger takes effect in one tap. A gift or loot goes in the bag instead. */
export function Accept({ play, offer }: { play: Play | null; offer: Offer }): JSX.Element {
  const once = useOnce();
  const { entry, source, by, quantity } = offer;
  const why = play && !quantity && whyNoCure(play, entry, by);
  const drafts = (play: Play) =>
    quantity ? taking(play, offer) : fromOffer(play, offer, receiving(play, entry, { source, by }));
  const accept = async (play: Play) => {
    if (!(await act(play, drafts))?.length) return;
    goInstead(quantity ? `/sheet/ability/${entry.id}` : "/sheet");
    announce(entry.name);
  };
  return (
    <>
      <Title text={entry.name} back="/sheet">
        <small>{play?.sheet.name}</small>
      </Title>
      <Incoming play={play} offer={offer} />
      {why && <p class="card harm">{why}</p>}
      {play && play.sheet.status !== "dead" ? (
        <button
          disabled={quantity ? !!whyNotTaken(play, offer) : isInVain(play, entry, by)}
          type="button"
          class="primary throw"
          onClick={() => once(() => inOneRedraw(() => accept(play)))}
        >
          {quantity ? bagWords.take : abilityWords.accept}
        </button>
      ) : (
        <p class="card">{abilityWords.needsSheet}</p>
      )}
    </>
  );
}
