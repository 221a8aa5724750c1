"""The fold of the changes that belong to a whole game."""

from collections.abc import Iterable
from dataclasses import dataclass

from .changes import Change, by_referee
from .fields import REGISTERS, SETTING_FIELDS
from .grimoire import NO_GRIMOIRE, Definition, Grimoire, grimoire_of, of_family
from .history import ReviewItem, conflicts, live_changes, shown, standing
from .settings import Settings

# A referee's name, or what an import remembers, is nothing to rule on.
_NOT_RULES = ("device.", "import.", "imported.")


@dataclass(frozen=True, kw_only=True)
class Game:
    name: str
    settings: Settings
    house_rules: str
    event: int
    review: tuple[ReviewItem, ...]
    grimoire: Grimoire = NO_GRIMOIRE
    calendar: tuple[Definition, ...] = ()  # the names and dates of its events


def _in_force(heads: list[Change]) -> list[Change]:
    """A hidden value comes last, and so shows. The mark that it leaves for players has no say."""
    marks = [c for c in heads if c["data"].get("hidden")]
    secrets = [c for c in heads if c["kind"] == "secret" and c["data"]["value"] is not None]
    public = [c for c in heads if c["kind"] != "secret" and not c["data"].get("hidden")]
    return public + (secrets or marks[-1:]) or heads


def fold_game(changes: Iterable[Change]) -> Game:
    """A game's name, settings and grimoire, from its changes with no character."""
    live = [c for c in live_changes(filter(by_referee, changes)) if c["kind"] in REGISTERS]
    heads = {field: _in_force(each) for field, each in standing(live).items()}
    values = shown(heads)
    return Game(
        name=values.get("name", ""),
        settings=Settings(**{name: values[name] for name in SETTING_FIELDS if name in values}),
        house_rules=values.get("house_rules", ""),
        event=values.get("event", 1),
        review=tuple(conflicts({f: h for f, h in heads.items() if not f.startswith(_NOT_RULES)})),
        grimoire=grimoire_of(heads, live),
        calendar=tuple(of_family(values, "calendar").values()),
    )
