"""The fold of the changes that belong to a whole game."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from .fields import SETTING_FIELDS
from .history import Change, ReviewItem, by_referee, conflicts, in_order, standing, undone
from .settings import Settings


@dataclass(frozen=True, kw_only=True)
class Game:
    name: str
    settings: Settings
    house_rules: str
    event: int
    effects: tuple[dict[str, Any], ...]
    review: tuple[ReviewItem, ...]


def fold_game(changes: Iterable[Change]) -> Game:
    """A game's name, settings and named effects, from its changes with no character."""
    ordered = [c for c in in_order(changes) if by_referee(c)]
    skipped = undone(ordered)
    heads = standing(c for c in ordered if c["kind"] == "set" and c["id"] not in skipped)
    values = {field: sets[-1]["data"]["value"] for field, sets in heads.items()}
    return Game(
        name=values.get("name", ""),
        settings=Settings(**{name: values[name] for name in SETTING_FIELDS if name in values}),
        house_rules=values.get("house_rules", ""),
        event=values.get("event", 1),
        effects=tuple(
            {"id": field.removeprefix("effect."), **value}
            for field, value in values.items()
            if field.startswith("effect.") and value
        ),
        review=tuple(conflicts(heads)),
    )
