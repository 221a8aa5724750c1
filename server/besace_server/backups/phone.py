"""Rebuilds games from the file that a referee's phone exports, which holds their whole log.

It also holds the list of devices, so their tokens go on working.
"""

import json
from pathlib import Path
from typing import Any, NamedTuple

from besace_rules.fields import ID
from besace_rules.reading import READER
from besace_rules.shapes import MALFORMED, VALID

from ..changes.making import now
from ..changes.shapes import fits
from ..changes.validation import Problem
from ..errors import HostingError
from ..games.admission import MAX_CHANGES, Batch
from ..games.device_list import DEVICE, take_back
from ..games.erasure import ERASED
from ..games.lifecycle import game_codes
from ..storage.database import alone
from ..storage.log import Log
from .restoring import close_game, latest_backups, open_game

FORMAT, VERSION = "besace-phone", 1

_is_id, _is_device = fits(ID), fits(DEVICE)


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


def _devices(export: dict[str, Any]) -> dict[str, list[Any]]:
    """By game, without the keys that the server works out."""
    return {
        join["game"]: [
            {name: device[name] for name in DEVICE["fields"] if name in device}
            for device in join.get("devices", ())
        ]
        for join in export["joins"]
        if join["role"] == "referee"
    }


def _problem(change: Any) -> Problem | None:
    """What an earlier version stored may be past what a sync would take today."""
    grade = READER.grade(change)
    if grade == VALID:
        try:  # keys of no meaning were once kept, and one NaN would spoil every download
            json.dumps(change, ensure_ascii=False, allow_nan=False).encode()
        except ValueError:
            return Problem("invalid", "")
        return None
    return Problem("invalid" if grade == MALFORMED else "newer", "")


def _fill(log: Log, changes: list[Any], file: Path) -> int:
    """Store the changes, and return how many were left out."""
    left_out = 0
    for start in range(0, len(changes), MAX_CHANGES):
        batch = Batch(changes[start : start + MAX_CHANGES], check=_problem)
        batch.store(log)
        causes = [each["code"] for each in batch.rejected if each["code"] != ERASED.code]
        if "code_taken" in causes:
            raise HostingError(f"{file} holds a code of another game: nothing was restored.")
        if set(causes) - {"newer"}:
            raise _damaged(file)
        left_out += len(causes)
    if not game_codes(log)["referee_code"]:
        raise HostingError(f"That phone had not downloaded game {log.game}: nothing was restored.")
    return left_out


def restore_export(file: Path, *, replace: bool, folder: Path | None = None) -> Restored:
    """Add the games that the phone referees, all or none. Other games are left alone."""
    export = _parse(file)
    try:
        games, devices = _refereed(export), _devices(export)
    except (KeyError, TypeError, AttributeError):
        raise _damaged(file) from None
    if not all(_is_id(game) and all(map(_is_device, devices[game])) for game in games):
        raise _damaged(file)
    if not games:
        raise HostingError(f"{file} is not from a referee's phone, and so holds no whole game.")
    left_out, latest = 0, latest_backups(folder)
    with alone() as connection:
        for game, changes in games.items():
            row = {"id": game, "created_at": now(), "head": 0, "tag": ""}
            access = open_game(connection, row, latest, replace=replace)
            log = Log(connection, game, lock=True)
            left_out += _fill(log, changes, file)
            close_game(log, access)
            take_back(log, devices[game])
    return Restored(list(games), left_out)
