import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "../../../generated/kinds";
import type { Play } from "../../app/character";
import { useOnce } from "../../app/hooks";
import { giftsOf, giving, itemOf, quantityOf } from "../../app/items";
import { act, inOneRedraw } from "../../app/phone";
import { rewrite } from "../../app/rewrite";
import { goInstead } from "../../app/route";
import { type Change, type Entry, ofKind } from "../../rules/changes";
import { onDemand } from "../../ui/frame/onDemand";
import { Choice } from "../../ui/widgets/Choice";
import { NumberForm } from "../../ui/widgets/NumberForm";
import { Title } from "../../ui/widgets/Title";
import { Warning } from "../../ui/widgets/Warning";
import { bagWords } from "../../words/bag/words";
import { itemsText } from "../../words/grimoire/entryText";
import { clockTime } from "../../words/time";
import { words } from "../../words/words";

const OfferCode = onDemand(async () => (await import("../../ui/abilities/OfferCode")).OfferCode);

const QUANTITIES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 15, 20, 25, 50, 100];
/** Older ones can still be undone in the log. */
const MOST_LISTED = 20;

const giftText = ({ data }: Change<"item">) => itemsText({ name: data.name, quantity: -data.by });

/** One tap on a number gives that many. */
function Give({ play, entry }: { play: Play; entry: Entry }): JSX.Element {
  const [refused, setRefused] = useState(false);
  const once = useOnce();
  const held = quantityOf(play.sheet, entry.id);
  const most = Math.min(held, LIMITS.most_items.each);
  const store = async (quantity: number) => {
    const made = await act(play, (stored) => giving(stored, entry, quantity));
    if (made?.[0]) goInstead(`/abilities/gift/${made[0].id}`);
    else setRefused(!!made);
  };
  const give = (quantity: number) => once(() => inOneRedraw(() => store(quantity)));
  return (
    <>
      <Title text={words.labelled(bagWords.give, entry.name)} back="/abilities" />
      <p class="card call figure">{bagWords.held(held)}</p>
      <div class="stack play">
        <Choice
          label={bagWords.howMany}
          options={QUANTITIES.filter((each) => each <= most)}
          value={undefined}
          onChange={give}
        />
        {!QUANTITIES.includes(most) && (
          <button type="button" onClick={() => give(most)}>
            {bagWords.all(most)}
          </button>
        )}
        {held > 10 && (
          <NumberForm
            {...{ label: bagWords.otherQuantity, action: bagWords.give }}
            {...{ min: 1, max: LIMITS.most_items.each, onSubmit: give }}
          />
        )}
      </div>
      {refused && <Warning text={bagWords.tooMany(held)} />}
    </>
  );
}

/** The same code each time, so that showing it again gives nothing more. */
function Gift({ play, gift }: { play: Play; gift: Change<"item"> }): JSX.Element {
  const once = useOnce();
  const { name, counters, gifts } = play.sheet;
  const { by, gift: serial = "" } = gift.data;
  const entry = itemOf(play, gift.data.entry) ?? { id: gift.data.entry, name: gift.data.name };
  const takeBack = () => once(() => rewrite(play, (actions) => actions.undoDrafts(gift)));
  return (
    <>
      <Title text={giftText(gift)} back="/abilities" />
      {gifts[serial] ? (
        <OfferCode
          {...{ counters, serial, source: name, quantity: -by, hint: bagWords.scanIt }}
          entry={{ item: "kept", ...entry }}
        />
      ) : (
        <p class="card good" role="status">
          {bagWords.takenBack}
        </p>
      )}
      <a class="button play primary" href="#/abilities">
        {bagWords.done}
      </a>
      {!!gifts[serial] && (
        <button type="button" class="play tall" onClick={takeBack}>
          {bagWords.takeBack} <small>{bagWords.onlyUnscanned}</small>
        </button>
      )}
    </>
  );
}

/** The way back to a gift's code. */
export function GiftList({ play }: { play: Play }): JSX.Element | null {
  const gifts = giftsOf(play).slice(0, MOST_LISTED);
  if (!gifts.length) return null;
  return (
    <details>
      <summary>{bagWords.gifts}</summary>
      <div class="stack play">
        {gifts.map((gift) => (
          <a key={gift.id} class="button" href={`#/abilities/gift/${gift.id}`}>
            {giftText(gift)} <small>{clockTime(gift.at, play.now)}</small>
          </a>
        ))}
      </div>
    </details>
  );
}

/** `#/abilities/give/<item>`, then `#/abilities/gift/<change>`. Undefined for any other address. */
export function giftStep(play: Play, [step, id = ""]: string[]): JSX.Element | undefined {
  const entry = step === "give" && quantityOf(play.sheet, id) && itemOf(play, id);
  if (entry) return <Give key={id} play={play} entry={entry} />;
  const gift = step === "gift" && ofKind(play.ledger.changes, "item").find((c) => c.id === id);
  return gift && gift.data.by < 0 ? <Gift key={id} play={play} gift={gift} /> : undefined;
}
