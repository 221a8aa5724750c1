"""Backups: gzipped JSON lines, the same for both databases.

The first line names the format. Each game's line is followed by its devices and its changes. The
last line counts the others, so that a file cut short is never taken for a whole one.
"""

import gzip
import hashlib
import json
import os
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby, islice
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, select
from sqlalchemy.exc import IntegrityError

from besace_rules import Change
from besace_rules.fields import ID, LONGEST, TIME
from besace_rules.reading import READER
from besace_rules.shapes import BOOLEAN, integer, nullable, pattern, record, text

from ..changes.shapes import fits
from ..errors import HostingError
from ..games.erasure import erase, tombstones
from ..games.lifecycle import empty_game, game_ids
from ..storage import tables
from ..storage.database import alone, snapshot
from ..storage.log import TAG_PATTERN, Log, change_row, insert_changes, to_json

FORMAT, VERSION = "besace-backup", 2  # version 1 differs only in holding fewer kinds
DRAFT_PREFIX = ".besace-"

_COUNT, _TAG = integer(0, 2**52), pattern(TAG_PATTERN)
_LINES = {
    "game": record(id=ID, created_at=TIME, head=_COUNT, tag=_TAG),
    "device": record(
        id=ID,
        token_hash=pattern("[0-9a-f]{64}"),
        name=text(LONGEST["name"]),
        character=nullable(ID),
        code_id=ID,
        joined_at=TIME,
        last_sync_at=nullable(TIME),
        seen=_COUNT,
        revoked=BOOLEAN,
    ),
    "entry": record(position=_COUNT, tag=_TAG, change={"type": "any"}),
    "lines": _COUNT,
}
_FITS = {name: fits(shape) for name, shape in _LINES.items()}
_is_count = fits(_COUNT)


def state_of(connection: Connection) -> str:
    """Changes when a log does, or when a device joins. A sync that only reads leaves it alone."""
    digest = hashlib.sha256()
    for column in (tables.games.c.tag, tables.devices.c.token_hash):
        for value in connection.scalars(select(column).order_by(column)):
            digest.update(value.encode())
    return digest.hexdigest()[:16]


def _lines(connection: Connection) -> Iterator[dict[str, Any]]:
    yield {"format": FORMAT, "version": VERSION, "state": state_of(connection)}
    devices, changes = tables.devices.c, tables.changes.c
    for game in connection.execute(select(tables.games).order_by(tables.games.c.id)).all():
        yield {"game": game._asdict()}
        saved = select(*(devices[name] for name in _LINES["device"]["fields"]))
        for device in connection.execute(saved.where(devices.game == game.id).order_by(devices.id)):
            yield {"device": device._asdict()}
        log = select(changes.position, changes.tag, changes.body).where(changes.game == game.id)
        log = log.order_by(changes.position).execution_options(yield_per=1000)
        with connection.execute(log) as rows:
            for position, tag, body in rows:
                yield {"entry": {"position": position, "tag": tag, "change": json.loads(body)}}


def _is_replaceable(file: Path) -> bool:
    if not file.exists() or (file.is_file() and file.stat().st_size == 0):
        return True
    with suppress(HostingError, StopIteration):
        next(_read(file))
        return True
    return False


def write_backup(file: Path) -> list[str]:
    """Save every game, and return their ids. The file appears whole or not at all."""
    if not _is_replaceable(file):
        raise HostingError(f"{file} exists and is not a backup: choose another name.")
    with snapshot() as connection:
        games = game_ids(connection)
        if not games:
            raise HostingError("There is no game to back up: check --data or BESACE_DATABASE_URL.")
        with tempfile.TemporaryDirectory(dir=file.parent, prefix=DRAFT_PREFIX) as folder:
            draft = Path(folder, "draft")
            draft.touch(mode=0o600)
            with draft.open("wb") as raw:
                with gzip.GzipFile("", "wb", 6, raw) as packed:
                    count = 0
                    for line in _lines(connection):
                        packed.write(f"{to_json(line)}\n".encode())
                        count += 1
                    packed.write(f"{to_json({'lines': count})}\n".encode())
                raw.flush()
                os.fsync(raw.fileno())
            draft.replace(file)
    return games


def _values(file: Path) -> Iterator[Any]:
    """The JSON value of each line, then None if the rest cannot be read."""
    with file.open("rb") as raw:
        # Some browsers unpack what they download.
        lines = gzip.GzipFile(fileobj=raw) if raw.peek(2).startswith(b"\x1f\x8b") else raw
        try:
            yield from (json.loads(line) for line in lines if line.strip())
        except (ValueError, RecursionError, EOFError, zlib.error, gzip.BadGzipFile):
            yield None


def _is_header(line: Any) -> bool:
    return type(line) is dict and line.get("format") == FORMAT and _is_count(line.get("version"))


def header_of(file: Path) -> Any:
    """The first line, or None if the file is not a backup."""
    line = next(_values(file), None)
    return line if _is_header(line) else None


def _read(file: Path) -> Iterator[tuple[str, Any]]:
    """Each line's name and checked content. It raises rather than end early."""
    values = _values(file)
    header: Any = next(values, None)
    if not _is_header(header):
        raise HostingError(f"{file} is not a Besace backup.")
    if header["version"] > VERSION:
        raise HostingError(f"{file} was written by a newer version of Besace: upgrade to read it.")
    number = 1
    for number, line in enumerate(values, 2):
        if type(line) is not dict or len(line) != 1:
            break
        name, content = line.popitem()
        if name not in _FITS or not _FITS[name](content):
            break
        if name == "entry" and READER.grade(content["change"]):
            break
        if name == "lines":
            if content == number - 1 and not list(islice(values, 1)):
                return
            break
        yield name, content
    raise HostingError(f"{file} is damaged or cut short at line {number}: nothing was restored.")


def open_game(connection: Connection, row: dict[str, Any], *, replace: bool) -> list[Change]:
    """Make room for a game. Returns the tombstones that it had, to apply once it is filled."""
    game, erased = row["id"], []
    if game not in game_ids(connection):
        connection.execute(tables.games.insert(), row)
    elif replace:
        # The game's row stays, so that a request waiting for its lock still finds the game.
        log = Log(connection, game, lock=True)
        erased = tombstones(log)
        empty_game(log)
        connection.execute(tables.games.update().where(tables.games.c.id == game).values(row))
    else:
        raise HostingError(
            f"Game {game} is already here: add --replace to take it back to the backup."
        )
    return erased


def _load(connection: Connection, file: Path, *, replace: bool) -> list[str]:
    heads: dict[str, tuple[int, str]] = {}
    reached: dict[str, tuple[int, str]] = {}
    erased: dict[str, list[Change]] = {}
    game = ""
    for name, lines in groupby(_read(file), lambda line: line[0]):
        while contents := [content for _, content in islice(lines, 1 if name == "game" else 1000)]:
            if name == "game":
                game = contents[0]["id"]
                erased.setdefault(game, []).extend(
                    open_game(connection, contents[0], replace=replace)
                )
                heads[game] = (contents[0]["head"], contents[0]["tag"])
            elif name == "device":
                connection.execute(tables.devices.insert(), [{**c, "game": game} for c in contents])
            else:
                rows = [change_row(game, **content) for content in contents]
                insert_changes(connection, rows, [content["change"] for content in contents])
                reached[game] = (rows[-1]["position"], rows[-1]["tag"])
    if reached != heads:
        raise HostingError(f"{file} is damaged, since a log is incomplete: nothing was restored.")
    for game, orders in erased.items():
        erase(Log(connection, game, lock=True), orders)
    return list(heads)


def restore_backup(file: Path, *, replace: bool) -> list[str]:
    """Add the file's games, all or none, and return their ids. Other games are left alone."""
    try:
        with alone() as connection:
            return _load(connection, file, replace=replace)
    except IntegrityError:
        raise HostingError(
            f"{file} repeats a change, or a code of another game: nothing was restored."
        ) from None
