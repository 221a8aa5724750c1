"""The items that a character carries. They outlive the event."""

from .changes import Change
from .grimoire import Belongings, Definition


class Bag:
    def __init__(self, ordered: list[Change], void: set[str], belongings: Belongings) -> None:
        # An entry that was known before it became an item is one of that item.
        copies: dict[str, Definition | None] = {
            e["id"]: e for e in belongings.entries if "item" in e
        }
        self.quantities = dict.fromkeys(copies, 1)
        self.overspent: list[Change] = []
        # What each gift added or took here, or 0 once undone. Review compares these across sheets.
        self.gifts: dict[str, int] = {}
        # A gift that a referee has let its taker keep is no longer compared.
        settled = {
            c["data"]["change"] for c in ordered if c["kind"] == "settle" and c["id"] not in void
        }
        moves = [c for c in ordered if c["kind"] == "item"]
        # Nobody takes their own gift, as a second phone could before it has heard of it.
        given = (c["data"] for c in moves if "gift" in c["data"] and c["data"]["by"] < 0)
        taken = {(data["gift"], data["entry"]) for data in given}
        for change in moves:
            data = change["data"]
            id_, by, once = data["entry"], data["by"], data.get("gift", data.get("once", ""))
            if "gift" in data and by < 0:
                self.gifts.setdefault(once, 0)
            if change["id"] in void or (by > 0 and (once, id_) in taken):
                continue
            if once and by > 0:
                taken.add((once, id_))
            if "gift" in data and not (by > 0 and change["id"] in settled):
                self.gifts[once] = self.gifts.get(once, 0) + by
            wanted = self.quantities.get(id_, 0) + by
            self.quantities[id_] = max(0, wanted)
            if wanted < 0:
                self.overspent.append(change)
            copies[id_] = (
                data.get("copy") or copies.get(id_) or {"name": data["name"], "item": "kept"}
            )
        self.entries = belongings.defining({k: v for k, v in copies.items() if self.quantities[k]})
