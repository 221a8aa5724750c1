"""A whole game's sheets, folded no more than each question needs."""

import zlib
from collections.abc import Iterator
from hashlib import sha256
from itertools import islice
from typing import NamedTuple

from besace_rules import Change, Game, Sheet, fold, fold_game
from besace_rules.kinds import KINDS
from besace_rules.pools import LONGEST_DAY_MS

from ..storage.log import Log, owner_of, to_json

KEPT_GAMES, KEPT_BYTES = 3, 8 * 2**20  # The bytes are each game's.
_PLAY = ("item", "remedy", "lift", "note", *(name for name in KINDS if KINDS[name]["per_event"]))
_NOT_PLAY = [name for name in KINDS if name not in _PLAY]


def whole(log: Log, game: Game, character: str, now: int) -> tuple[Sheet | None, list[Change]]:
    """A character's sheet and changes."""
    changes = log.changes_of(character)
    return fold(changes, game.settings, now, grimoire=game.grimoire), changes


def without_play(log: Log, character: str) -> list[Change]:
    """A tenth of a character's changes, as a rule, which are enough to tell who it is."""
    changes = log.changes_of(character, _NOT_PLAY)
    # An undo may name the play in an action that has more.
    named = (c["data"]["change"] for c in changes if c["kind"] == "undo")
    keys, play = (f"{owner_of(log.game, character)}/{id_}" for id_ in named), list[Change]()
    while some := list(islice(keys, 1000)):
        play += (change for change in log.stored(some).values() if change["kind"] in _PLAY)
    return play + changes


def outlines(log: Log, game: Game) -> Iterator[tuple[str, Sheet | None, list[Change]]]:
    """Each character's id, with its sheet and changes `without_play`.

    Such a sheet is right about its fields, its approval, its archiving and a confirmed death.
    """
    for character, _ in log.characters():
        changes = without_play(log, character)
        yield character, fold(changes, game.settings, 0), changes


def next_change(sheet: Sheet, changes: list[Change], now: int) -> float:
    """The first moment after `now` at which the same changes may fold to another sheet."""
    times = [each.deadline for each in (*sheet.conditions, *sheet.effects)]
    times += sheet.refills.values()
    for change in changes:
        times += (each.get("until") for each in (change["data"], *change["data"].get("absorb", ())))
        times.append(change["at"] - LONGEST_DAY_MS + 1)
    return min((time for time in times if type(time) is int and time > now), default=float("inf"))


class _Kept(NamedTuple):
    basis: tuple[bytes, str]  # the game's rules, and the version of the character's changes
    since: int
    until: float
    packed: bytes


# By game, the last asked for at the end, and then by character.
_kept: dict[str, dict[str, _Kept]] = {}


def sheets_as_json(log: Log, now: int, only: str | None = None) -> Iterator[bytes]:
    """Every sheet, or `only` that character's. One that cannot have changed is not folded again."""
    game = fold_game(log.changes_of(None))
    rules = sha256(repr((game.settings, game.grimoire)).encode()).digest()
    before, after, size = {} if only else _kept.pop(log.game, {}), {}, 0
    for character, version in [(only, "")] if only else log.characters():
        kept = before.pop(character, None)
        if not (kept and kept.basis == (rules, version) and kept.since <= now < kept.until):
            sheet, changes = whole(log, game, character, now)
            if not sheet:
                continue
            packed = zlib.compress(to_json(sheet.to_json()).encode(), 1)
            kept = _Kept((rules, version), now, next_change(sheet, changes, now), packed)
        if (size := size + len(kept.packed)) <= KEPT_BYTES:
            after[character] = kept
        yield zlib.decompress(kept.packed)
    if not only:
        _kept[log.game] = after
        for old in list(_kept)[:-KEPT_GAMES]:
            _kept.pop(old, None)
