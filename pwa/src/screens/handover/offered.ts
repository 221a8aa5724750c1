import { adoptMonster } from "../../app/monsters";
import { askToPersist } from "../../app/offline";
import { save } from "../../app/phone";
import { goInstead } from "../../app/route";
import { SEAL_BYTES, unpack } from "../../exchange/handover/bundle";
import { base64url } from "../../exchange/handover/bytes";
import { MONSTER, readMonster } from "../../exchange/monsters";
import { OFFER, readOffer } from "../../exchange/offers";
import { markOf } from "../../exchange/packing";

/** A bundle starts with its seal, whose first byte can be either of these by chance. */
export const isOffered = async (payload: string): Promise<boolean> =>
  [OFFER, MONSTER].includes(markOf(payload)) &&
  !(await unpack(payload.slice(SEAL_BYTES)).catch(() => null));

/** Opens an offer, or this phone's copy of a monster. Throws a `Refusal`. */
export async function openOffered(payload: string): Promise<void> {
  if (markOf(payload) === OFFER) {
    readOffer(payload);
    return goInstead(`/roll/offer/${base64url(payload)}`);
  }
  const { id, drafts } = readMonster(payload);
  if (!(await save((tx) => adoptMonster(tx, id, drafts).then(() => true)))) return;
  goInstead("/sheet");
  askToPersist();
}
