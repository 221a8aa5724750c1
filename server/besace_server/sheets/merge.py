"""The three-way merge of a row: its cells, what they were last time, and what the game has now."""

from base64 import urlsafe_b64encode
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from besace_rules import Change
from besace_rules.changes import by_referee
from besace_rules.fields import MAX_ORDER, REGISTERS
from besace_rules.history import live_changes, standing
from besace_rules.spelling import spelling, tidy

from ..changes.making import referee_change

# Whether a key's cell had that value at the last import, or None if it was never read.
Was = Callable[[str, Any], bool | None]


@dataclass(frozen=True, slots=True)
class Edit:
    field: str
    old: Any
    new: Any
    conflict: bool = False  # the app's value stays, and both go to review
    first: bool = False  # there was no earlier import to compare
    label: str = ""

    @property
    def kept(self) -> Any:
        return self.old if self.conflict else self.new


def digest(value: object, size: int) -> str:
    return urlsafe_b64encode(sha256(tidy(str(value)).encode()).digest()).decode()[:size]


def trace(value: object) -> str:
    """As much of a cell as it takes to tell, next time, whether it has changed."""
    return text if len(text := str(value)) <= 16 else digest(repr(text), 17)


def remembered(memory: Mapping[str, str]) -> Was:
    return lambda key, value: memory[key] == trace(value) if key in memory else None


def merge(
    cells: Mapping[str, Any],
    current: Mapping[str, Any],
    was: Was,
    prefer: str | None,
    by_hand: Callable[[str], bool] = lambda key: True,
) -> Iterator[Edit]:
    """An edit for each cell that has changed. It may leave the value as it is.

    Where the app's value has changed too, a referee may `prefer` that of the "file" or the "app".
    """
    for key, new in cells.items():
        old = current.get(key, "")
        if unchanged := was(key, new):
            continue
        first = unchanged is None
        # With nothing to compare, a blank or another spelling is no reason to overwrite.
        alike = key in ("name", "player", "group") and spelling(new) == spelling(old)
        if new == old or (first and (new in ("", None) or alike)):
            yield Edit(key, old, old)
            continue
        edited = by_hand(key) and (old not in ("", None) if first else not was(key, old))
        yield Edit(
            key, old, old if edited and prefer == "app" else new, edited and not prefer, first
        )


class Ledger:
    """The changes of a character, or of the game, and those that an import adds to them."""

    def __init__(
        self, character: str | None, stored: list[Change], device: str = "", now: int = 0
    ) -> None:
        self.character, self.stored, self.device, self.now = character, stored, device, now
        self.live, self.written = live_changes(stored), list[Change]()
        self.heads = standing(c for c in self.live if c["kind"] in REGISTERS and by_referee(c))
        self._order = max((change["order"] for change in stored), default=0)

    def value(self, field: str, unset: Any = None) -> Any:
        return self.heads[field][-1]["data"]["value"] if field in self.heads else unset

    def write(self, kind: str, data: dict[str, Any], behind: Change | None = None) -> None:
        self._order = min(max(self.now, self._order + 1), MAX_ORDER["referee"])
        change = referee_change(kind, self.character, data)
        order = max(0, behind["order"] - 1) if behind else self._order
        change.update({"device": self.device, "at": self.now, "order": order})
        self.written.append(change)

    def assign(self, kind: str, field: str, value: Any, kept: Any, unset: Any = None) -> None:
        """Gives a field the file's value. Another that is `kept` shows, and both go to review."""
        heads, shown = self.heads.get(field, []), self.value(field, unset)
        ours = [c for c in heads if c["device"] == self.device]
        replaced = [c for c in heads if c in ours or c["data"]["value"] == shown]

        def data(value: Any, replaces: list[Change]) -> dict[str, Any]:
            return {"field": field, "value": value, "replaces": [c["id"] for c in replaces]}

        if value == kept:
            if value != shown or any(c["data"]["value"] != value for c in ours):
                self.write(kind, data(value, replaced))
        elif kept == shown and heads and heads[-1] not in ours:
            self.write(kind, data(value, ours), behind=heads[-1])
        else:
            self.write(kind, data(value, replaced))
            self.write(kind, data(kept, []))
