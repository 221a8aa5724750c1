import type { JSX } from "preact";
import type { Play } from "../../app/character";
import type { Offer } from "../../exchange/offers";
import { PrepareRoll } from "./PrepareRoll";
import { Accept } from "./Receive";

/** One entry, picked or scanned: its prepared roll, or the question whether to accept it. */
export function OfferedEntry({ play, offer }: { play: Play | null; offer: Offer }): JSX.Element {
  const { danger } = offer.entry;
  return danger && !offer.quantity && play?.sheet.status !== "dead" ? (
    <PrepareRoll play={play} danger={danger} offer={offer} />
  ) : (
    <Accept play={play} offer={offer} />
  );
}
