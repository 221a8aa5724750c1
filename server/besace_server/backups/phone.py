"""Rebuilds games from the file that a referee's phone exports, which holds their whole log.

It also holds the list of devices, so their tokens go on working.
"""

import io
import json
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import ijson

from besace_rules.fields import ID
from besace_rules.reading import READER
from besace_rules.shapes import MALFORMED

from .. import progress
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


def _foreign(file: Path) -> HostingError:
    return HostingError(f"{file} is not a Besace backup, nor the whole of a phone's export.")


@contextmanager
def _reading(file: Path) -> Iterator[None]:
    try:
        yield
    except (KeyError, TypeError, AttributeError):
        raise _damaged(file) from None


def _values(file: Path, path: str) -> Iterator[Any]:
    """What the JSON holds at that path, one value in memory at a time."""
    with file.open("rb") as raw:
        # Some editors store UTF-16.
        text = io.TextIOWrapper(raw, json.detect_encoding(raw.peek(4)))
        utf8 = ijson.from_iter(iter(lambda: text.read(2**16).encode(), b""))
        size = file.stat().st_size
        try:
            for value in ijson.items(utf8, path, use_float=True):
                progress.report("Restoring", raw.tell(), size)
                yield value
        except (ijson.JSONError, ValueError, RecursionError):
            raise _foreign(file) from None


def _refereed(file: Path) -> list[Any]:
    """The phone's joins as a referee."""
    head: Any = {key: next(_values(file, key), None) for key in ("format", "version", "joins")}
    if head["format"] != FORMAT:
        raise _foreign(file)
    if head["version"] > VERSION:
        raise HostingError(f"{file} was written by a newer version of Besace: upgrade to read it.")
    return [join for join in head["joins"] if join["role"] == "referee"]


def _changes(file: Path, game: str) -> Iterator[Any]:
    """Those that the phone would send to that game's server."""
    for ledger in _values(file, "ledgers.item"):
        with _reading(file):
            joined, _, player = ledger["join"].partition("/")
            if joined == game and not player:
                # These rest on a seal that no server has checked.
                doubtful = {each for bundle in ledger["sealed"] for each in bundle["unconfirmed"]}
                yield from (change for change in ledger["changes"] if change["id"] not in doubtful)


def _devices(join: dict[str, Any]) -> list[Any]:
    """Without the keys that the server works out."""
    return [
        {name: device[name] for name in DEVICE["fields"] if name in device}
        for device in join.get("devices", ())
    ]


def _problem(change: Any) -> Problem | None:
    """What an earlier version stored may be past what a sync would take today."""
    grade = READER.grade(change)
    return Problem("invalid" if grade == MALFORMED else "newer", "") if grade else None


def _fill(log: Log, file: Path) -> int:
    """Store the game's changes, and return how many were left out."""
    changes, left_out = _changes(file, log.game), 0
    while some := list(islice(changes, MAX_CHANGES)):
        batch = Batch(some, check=_problem)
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
    with _reading(file):
        games = {join["game"]: _devices(join) for join in _refereed(file)}
    if not all(_is_id(game) and all(map(_is_device, games[game])) for game in games):
        raise _damaged(file)
    if not games:
        raise HostingError(f"{file} is not from a referee's phone, and so holds no whole game.")
    left_out, latest = 0, latest_backups(folder)
    with alone() as connection:
        for game, devices in games.items():
            row = {"id": game, "created_at": now(), "head": 0, "tag": ""}
            access = open_game(connection, row, latest, replace=replace)
            log = Log(connection, game, lock=True)
            left_out += _fill(log, file)
            close_game(log, access)
            take_back(log, devices)
    return Restored(list(games), left_out)
