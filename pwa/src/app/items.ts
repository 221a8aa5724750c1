// Items that change hands: a gift from phone to phone, and loot on a tag.
import type { Offer } from "../exchange/offers";
import { type Change, type Draft, type Entry, ofKind } from "../rules/changes";
import { liveChanges } from "../rules/history";
import type { Sheet } from "../rules/sheet";
import { unveiled } from "../rules/veil";
import type { Prepared } from "../store/ledger";
import { newId } from "../store/random";
import { completing, lacksRoom } from "./abilities";
import { copyOf, entriesOf, overfills } from "./amounts";
import type { Play } from "./character";

export const quantityOf = ({ items }: Pick<Sheet, "items">, entry: string): number =>
  items.find(({ id }) => id === entry)?.quantity ?? 0;

/** An item that the character has, or has had. */
export function itemOf(play: Play, id: string): Entry | undefined {
  const found = [...entriesOf(play), ...play.game.grimoire.entries].find((each) => each.id === id);
  if (found) return found.item && found;
  const moves = ofKind(play.ledger.changes, "item").filter(({ data }) => data.entry === id);
  const { name, copy } = (moves.findLast(({ data }) => data.copy) ?? moves.at(-1))?.data ?? {};
  return name ? { item: "kept", ...(copy && unveiled(copy)), id, name } : undefined;
}

/** Takes them from the giver. Empty for more than there is. */
export function giving(play: Play, { id: entry, name }: Entry, quantity: number): Draft[] {
  if (quantity < 1 || quantity > quantityOf(play.sheet, entry)) return [];
  return [{ kind: "item", data: { entry, name, by: -quantity, gift: newId() } }];
}

/** The gifts that the character has made and not taken back, latest first. */
export const giftsOf = ({ ledger, sheet }: Play): Change<"item">[] =>
  ofKind(ledger.changes, "item")
    .filter(({ data }) => data.gift && data.by < 0 && sheet.gifts[data.gift])
    .sort((a, b) => b.order - a.order);

/** Why the character cannot have the items of this offer, if it cannot. */
export function whyNotTaken(play: Play, offer: Offer): "own" | "taken" | "full" | undefined {
  const { entry, serial, quantity } = offer;
  const isIt = ({ data }: Change<"item">) => serial && serial === (data.gift ?? data.once);
  const moves = ofKind(play.ledger.changes, "item").filter(isIt);
  if (moves.some(({ data }) => data.by < 0)) return "own";
  if (moves.length && ofKind(liveChanges(play.ledger.changes), "item").some(isIt)) return "taken";
  const full = quantity
    ? overfills(play.sheet, [{ entry: entry.id, by: quantity }])
    : lacksRoom(play.sheet, entry);
  return full ? "full" : undefined;
}

/** What a gain says of where it came from, with a definition if the player's grimoire has none. */
function origin(play: Play, { source, serial, by, quantity }: Offer, given: Entry | undefined) {
  const isIt = ({ id }: Entry) => id === given?.id;
  const inGame = play.game.grimoire.entries.find(isIt);
  const known = inGame ? !inGame.hidden : play.sheet.copies.entries.some(isIt);
  return {
    [quantity && by === "companion" ? "gift" : "once"]: serial,
    other: source,
    copy: given && !known ? copyOf(inGame ?? given) : undefined,
  };
}

/** Takes a gift or a tag's item. Empty if there is a reason not to. */
export function taking(play: Play, offer: Offer): Draft[] {
  const { entry, quantity: by = 0 } = offer;
  const data = { entry: entry.id, name: entry.name, by, ...origin(play, offer, entry) };
  return whyNotTaken(play, offer) ? [] : [{ kind: "item", data }];
}

/** The drafts of an offer's effect: with the cast that paid for it, and with its items only once. */
export function fromOffer(play: Play | null, offer: Offer | undefined, drafts: Prepared[]) {
  const marked = (draft: Prepared): Prepared | [] => {
    if (draft.kind !== "item" || !play || !offer?.serial) return draft;
    if (whyNotTaken(play, offer)) return [];
    const given = offer.items?.find(({ id }) => id === draft.data.entry);
    const more = draft.data.by > 0 && origin(play, offer, given);
    return { ...draft, data: { ...draft.data, ...more } };
  };
  return completing(offer?.cast, drafts.flatMap(marked));
}
