"""The fold of the changes that belong to a whole game."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from .fields import SETTING_FIELDS
from .grimoire import NO_GRIMOIRE, Grimoire, grimoire_of, of_family
from .history import Change, ReviewItem, by_referee, conflicts, in_order, shown, standing, undone
from .settings import Settings

_NOT_RULES = ("device.", "import.", "imported.")


@dataclass(frozen=True, kw_only=True)
class Game:
    name: str
    settings: Settings
    house_rules: str
    event: int
    effects: tuple[dict[str, Any], ...]
    review: tuple[ReviewItem, ...]
    grimoire: Grimoire = NO_GRIMOIRE


def fold_game(changes: Iterable[Change]) -> Game:
    """A game's name, settings and grimoire, from its changes with no character."""
    ordered = [c for c in in_order(changes) if by_referee(c)]
    skipped = undone(ordered)
    sets, puts, secrets = (
        standing(c for c in ordered if c["kind"] == kind and c["id"] not in skipped)
        for kind in ("set", "put", "secret")
    )
    values = shown(sets)
    # A referee's name, or a choice made in an import, is nothing to rule on.
    definitions = (
        {field: heads for field, heads in register.items() if not field.startswith(_NOT_RULES)}
        for register in (sets, puts, secrets)
    )
    return Game(
        name=values.get("name", ""),
        settings=Settings(**{name: values[name] for name in SETTING_FIELDS if name in values}),
        house_rules=values.get("house_rules", ""),
        event=values.get("event", 1),
        effects=tuple({"id": id_, **each} for id_, each in of_family(values, "effect").items()),
        review=tuple(item for heads in definitions for item in conflicts(heads)),
        grimoire=grimoire_of(values, shown(puts), shown(secrets)),
    )
