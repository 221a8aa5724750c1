"""Rebuilds games from the file that a referee's phone exports, which holds their whole log.

It holds no token: each phone is told that its own is unknown, and joins again with its code.
"""

import json
from pathlib import Path
from typing import Any, NamedTuple

from besace_rules import kinds

from ..changes.making import now
from ..changes.shapes import fits
from ..errors import HostingError
from ..games.admission import MAX_CHANGES, Batch
from ..games.lifecycle import game_codes
from ..storage.database import alone
from ..storage.log import Log
from .file import open_game

FORMAT, VERSION = "besace-phone", 1

_is_id, _is_time = fits(kinds.ID), fits(kinds.TIME)


class Restored(NamedTuple):
    games: list[str]
    left_out: int  # changes of a later version


def _damaged(file: Path) -> HostingError:
    return HostingError(f"{file} is a damaged phone export: nothing was restored.")


def _parse(file: Path) -> dict[str, Any]:
    try:
        export = json.loads(file.read_bytes())
    except (ValueError, RecursionError):
        export = None
    if type(export) is not dict or export.get("format") != FORMAT:
        raise HostingError(f"{file} is not a Besace backup, nor the whole of a phone's export.")
    if type(export.get("version")) is not int:
        raise _damaged(file)
    if export["version"] > VERSION:
        raise HostingError(f"{file} was written by a newer version of Besace: upgrade to read it.")
    return export


def _refereed(export: dict[str, Any]) -> dict[str, list[Any]]:
    """Each game that the phone referees, with the changes that it would send to its server."""
    games: dict[str, list[Any]] = {j["game"]: [] for j in export["joins"] if j["role"] == "referee"}
    for ledger in export["ledgers"]:
        game, _, player = ledger["join"].partition("/")
        if game in games and not player:
            # These rest on a seal that no server has checked.
            doubtful = {each for bundle in ledger["sealed"] for each in bundle["unconfirmed"]}
            games[game] += [change for change in ledger["changes"] if change["id"] not in doubtful]
    return games


def _is_envelope(change: dict[str, Any]) -> bool:
    """What a change of any version has."""
    return (
        _is_id(change["id"])
        and type(change.get("kind")) is str
        and type(change.get("data")) is dict
        and _is_time(change.get("at"))
        and _is_time(change.get("order"))
    )


def _fill(log: Log, changes: list[Any], file: Path) -> int:
    """Store the changes, and return how many were left out."""
    left_out = 0
    for start in range(0, len(changes), MAX_CHANGES):
        batch = Batch(changes[start : start + MAX_CHANGES])
        batch.store(log)
        for rejection in batch.rejected:
            if rejection["code"] == "code_taken":
                raise HostingError(f"{file} holds a code of another game: nothing was restored.")
            if not _is_envelope(changes[start + rejection["index"]]):
                raise _damaged(file)
        left_out += len(batch.rejected)
    if not game_codes(log)["referee_code"]:
        raise HostingError(f"That phone had not downloaded game {log.game}: nothing was restored.")
    return left_out


def restore_export(file: Path, *, replace: bool) -> Restored:
    """Add the games that the phone referees, all or none. Other games are left alone."""
    export = _parse(file)
    try:
        games = _refereed(export)
    except (KeyError, TypeError, AttributeError):
        raise _damaged(file) from None
    if not all(map(_is_id, games)):
        raise _damaged(file)
    if not games:
        raise HostingError(f"{file} is not from a referee's phone, and so holds no whole game.")
    left_out = 0
    with alone() as connection:
        for game, changes in games.items():
            row = {"id": game, "created_at": now(), "head": 0, "tag": ""}
            open_game(connection, row, replace=replace)
            left_out += _fill(Log(connection, game, lock=True), changes, file)
    return Restored(list(games), left_out)
