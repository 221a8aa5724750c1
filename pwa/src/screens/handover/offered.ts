import { adoptMonster } from "../../app/monsters";
import { askToPersist } from "../../app/offline";
import { save } from "../../app/phone";
import { goInstead } from "../../app/route";
import { base64url } from "../../exchange/handover/bytes";
import { MONSTER, readMonster } from "../../exchange/monsters";
import { OFFER, readOffer } from "../../exchange/offers";

export const isOffered = (payload: string): boolean => [OFFER, MONSTER].includes(payload.charAt(0));

/** Opens an offer, or this phone's copy of a monster. Throws a `Refusal`. */
export async function openOffered(payload: string): Promise<void> {
  if (payload.startsWith(OFFER)) {
    readOffer(payload);
    return goInstead(`/roll/offer/${base64url(payload)}`);
  }
  const { id, drafts } = readMonster(payload);
  if (!(await save((tx) => adoptMonster(tx, id, drafts).then(() => true)))) return;
  goInstead("/sheet");
  askToPersist();
}
