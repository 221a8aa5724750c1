import type { JSX } from "preact";
import type { Play } from "../../app/character";
import { useOnce } from "../../app/hooks";
import { taking, whyNotTaken } from "../../app/items";
import { act, announce, inOneRedraw } from "../../app/phone";
import { goInstead } from "../../app/route";
import type { Offer } from "../../exchange/offers";
import { EntrySummary } from "../../ui/abilities/EntrySummary";
import { Emblem } from "../../ui/widgets/Emblem";
import { Title } from "../../ui/widgets/Title";
import { abilityWords } from "../../words/abilities/words";
import { bagWords } from "../../words/bag/words";
import { itemsText } from "../../words/grimoire/entryText";

/** A gift, or a tag's loot. */
export function TakeItem({ play, offer }: { play: Play | null; offer: Offer }): JSX.Element {
  const once = useOnce();
  const { entry, source, counters, quantity = 0 } = offer;
  const what = itemsText({ name: entry.name, quantity });
  const alive = play?.sheet.status === "dead" ? null : play;
  const refusal = alive && whyNotTaken(alive, offer);
  const take = async (play: Play) => {
    if (!(await act(play, (stored) => taking(stored, offer)))?.length) return;
    goInstead(`/sheet/ability/${entry.id}`);
    announce(what);
  };
  return (
    <>
      <Title text={entry.name} back="/sheet">
        <small>{play?.sheet.name}</small>
      </Title>
      <EntrySummary entry={entry} counters={counters}>
        <div class="row item-offered">
          <Emblem category={entry.category} danger={entry.danger} />
          <p class="grow">
            <b class="figure">×&nbsp;{quantity}</b>
            <br />
            <small>{source ? abilityWords.from(source) : bagWords.loot}</small>
          </p>
        </div>
      </EntrySummary>
      {alive && !refusal ? (
        <button
          type="button"
          class="primary throw"
          onClick={() => once(() => inOneRedraw(() => take(alive)))}
        >
          {bagWords.take}
        </button>
      ) : (
        <p class="card harm">{refusal ? bagWords.refusals[refusal] : abilityWords.needsSheet}</p>
      )}
    </>
  );
}
