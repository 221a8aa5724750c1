// The items that a character carries. Mirrors `besace_rules/bag.py`.
import { type Change, type Entry, ofKind } from "./changes";
import type { Belongings } from "./grimoire";

export class Bag {
  entries: Entry[];
  quantities: Map<string, number>;
  overspent: Change[] = [];
  /** What each gift added or took here. It is 0 once undone, for review to compare across sheets. */
  gifts = new Map<string, number>();

  constructor(ordered: Change[], isVoid: (id: string) => boolean, belongings: Belongings) {
    // An entry that was known before it became an item is one of that item.
    const known = belongings.entries.filter(({ item }) => item);
    const copies = new Map<string, Omit<Entry, "id">>(known.map((entry) => [entry.id, entry]));
    this.quantities = new Map(known.map(({ id }) => [id, 1]));
    // A gift that a referee has let its taker keep is no longer compared.
    const settled = new Set(
      ofKind(ordered, "settle").flatMap(({ id, data }) => (isVoid(id) ? [] : data.change)),
    );
    const moves = ofKind(ordered, "item");
    // Nobody takes their own gift, as a second phone could before it has heard of it.
    const given = moves.flatMap(({ data }) => (data.gift && data.by < 0 ? data : []));
    const taken = new Set(given.map(({ gift, entry }) => `${gift} ${entry}`));
    for (const change of moves) {
      const { entry, name, by, gift, copy } = change.data;
      const once = gift ?? change.data.once;
      if (gift && by < 0) this.gifts.set(gift, this.gifts.get(gift) ?? 0);
      if (isVoid(change.id) || (by > 0 && taken.has(`${once} ${entry}`))) continue;
      if (once && by > 0) taken.add(`${once} ${entry}`);
      if (gift && !(by > 0 && settled.has(change.id)))
        this.gifts.set(gift, (this.gifts.get(gift) ?? 0) + by);
      const wanted = (this.quantities.get(entry) ?? 0) + by;
      this.quantities.set(entry, Math.max(0, wanted));
      if (wanted < 0) this.overspent.push(change);
      copies.set(entry, copy ?? copies.get(entry) ?? { name, item: "kept" });
    }
    this.entries = belongings.defining(
      new Map([...copies].filter(([id]) => this.quantities.get(id))),
    );
  }
}
