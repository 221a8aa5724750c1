"""A backup's file: gzipped JSON lines, the same for both databases.

The first line names the format. Each game's line is followed by its devices and its changes. The
last line counts the others, so that a file cut short is never taken for a whole one.
"""

import gzip
import io
import os
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, select

from besace_rules.fields import ID, TIME
from besace_rules.reading import READER
from besace_rules.shapes import ANY, integer, optional, pattern, record

from .. import progress
from ..changes.compression import from_json
from ..changes.shapes import fits
from ..errors import HostingError
from ..games.device_list import DEVICE, devices_tag
from ..games.erasure import tombstones
from ..games.lifecycle import game_ids
from ..storage import tables
from ..storage.database import snapshot
from ..storage.log import TAG_PATTERN, Log, to_json

FORMAT, VERSION = "besace-backup", 3  # earlier versions only hold fewer kinds and keys
DRAFT_PREFIX = ".besace-"
MAX_HEADER_BYTES = 2**20

_COUNT, _TAG = integer(0, 2**52), pattern(TAG_PATTERN)
_LINES = {
    "game": record(id=ID, created_at=TIME, head=_COUNT, tag=_TAG, quota=optional(_COUNT)),
    "device": record(**DEVICE["fields"], seen=_COUNT),
    "entry": record(position=_COUNT, tag=_TAG, change=ANY),
    "lines": _COUNT,
}
_FITS = {name: fits(shape) for name, shape in _LINES.items()}
_is_count = fits(_COUNT)


def state_of(log: Log) -> str:
    """Changes when the log or the devices do. A sync that only reads leaves it alone."""
    return devices_tag(log.connection, log.game, log.tag)


def _lines(connection: Connection, game: str) -> Iterator[str]:
    devices, changes = tables.devices.c, tables.changes.c
    row = connection.execute(select(tables.games).where(tables.games.c.id == game)).one()
    yield to_json(
        {"game": {name: value for name, value in row._asdict().items() if value is not None}}
    )
    saved = select(*(devices[name] for name in _LINES["device"]["fields"]))
    for device in connection.execute(saved.where(devices.game == game).order_by(devices.id)).all():
        yield to_json({"device": device._asdict()})
    log = select(changes.position, changes.tag, changes.body).where(changes.game == game)
    with connection.execute(
        log.order_by(changes.position).execution_options(yield_per=1000)
    ) as rows:
        for position, tag, body in rows:
            progress.report("Saving a game", position, row.head)
            yield f'{{"entry":{{"position":{position},"tag":"{tag}","change":{body}}}}}'


def write_lines(file: Path, header: dict[str, Any], lines: Iterable[str]) -> None:
    """Put those lines between a first and a last. The file appears whole or not at all."""
    with tempfile.TemporaryDirectory(dir=file.parent, prefix=DRAFT_PREFIX) as folder:
        draft = Path(folder, "draft")
        draft.touch(mode=0o600)
        with draft.open("wb") as raw:
            with io.BufferedWriter(gzip.GzipFile("", "wb", 6, raw)) as packed:
                packed.write(
                    f"{to_json({'format': FORMAT, 'version': VERSION} | header)}\n".encode()
                )
                count = 1
                for line in lines:
                    packed.write(f"{line}\n".encode())
                    count += 1
                packed.write(f"{to_json({'lines': count})}\n".encode())
            raw.flush()
            os.fsync(raw.fileno())
        draft.replace(file)


def _is_replaceable(file: Path) -> bool:
    if not file.exists() or (file.is_file() and file.stat().st_size == 0):
        return True
    with suppress(HostingError, StopIteration):
        next(read_backup(file))
        return True
    return False


def write_backup(file: Path, game: str | None = None) -> list[str]:
    """Save one game or else all of them, as they are at one instant, and return their ids."""
    if not _is_replaceable(file):
        raise HostingError(f"{file} exists and is not a backup: choose another name.")
    with snapshot() as connection:
        games, header = [game] if game else game_ids(connection), {}
        if not games:
            raise HostingError("There is no game to back up: check --data or BESACE_DATABASE_URL.")
        if game:
            header = {
                "state": state_of(Log(connection, game, lock=False)),
                "erased": [each["character"] for each in tombstones(connection, game)],
            }
        lines = (line for each in sorted(games) for line in _lines(connection, each))
        write_lines(file, header, lines)
    return games


def _values(file: Path) -> Iterator[Any]:
    """The JSON value of each line, then None if the rest cannot be read."""
    with file.open("rb") as raw:
        # Some browsers unpack what they download.
        lines = gzip.GzipFile(fileobj=raw) if raw.peek(2).startswith(b"\x1f\x8b") else raw
        try:
            # A phone's export is all on one line.
            every = chain([lines.readline(MAX_HEADER_BYTES)], lines)
            yield from (from_json(line) for line in every if line.strip())
        except (ValueError, RecursionError, EOFError, zlib.error, gzip.BadGzipFile):
            yield None


def _is_header(line: Any) -> bool:
    return type(line) is dict and line.get("format") == FORMAT and _is_count(line.get("version"))


def header_of(file: Path) -> Any:
    """The first line, or None if the file is not a backup."""
    line = next(_values(file), None)
    return line if _is_header(line) else None


def read_backup(file: Path) -> Iterator[tuple[str, Any]]:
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
