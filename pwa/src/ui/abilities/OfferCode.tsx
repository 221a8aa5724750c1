import type { JSX } from "preact";
import { useWakeLock } from "../../app/wakeLock";
import { type Offer, offerCode } from "../../exchange/offers";
import { abilityWords } from "../../words/abilities/words";
import { handoverWords } from "../handover/words";
import { QrCode } from "../widgets/QrCode";

export function OfferCode({ entry, counters, source }: Offer): JSX.Element {
  const { code } = offerCode(entry, counters, source);
  useWakeLock(true);
  return (
    <div class="stack offer">
      {code && <QrCode text={code} label={handoverWords.code} binary />}
      <p>{code ? abilityWords.offer : abilityWords.noOffer}</p>
    </div>
  );
}
