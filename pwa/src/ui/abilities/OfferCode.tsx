import type { JSX } from "preact";
import { type Offer, offerCode } from "../../exchange/offers";
import { abilityWords } from "../../words/abilities/words";
import { Code } from "../handover/Frames";

/** A cast or a gift, for another phone to scan. */
export function OfferCode(offer: Offer & { hint?: string }): JSX.Element {
  const { payload } = offerCode(offer.entry, offer.counters, { ...offer, by: "companion" });
  return (
    <div class="stack offer">
      <Code payload={payload} hint={offer.hint ?? abilityWords.offer} />
    </div>
  );
}
