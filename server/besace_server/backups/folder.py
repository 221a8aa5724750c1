"""A folder of dated backups, and the ones that a running server adds by itself."""

import logging
import shutil
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from flask import Flask
from sqlalchemy.exc import DBAPIError

from ..errors import HostingError
from ..games.lifecycle import game_ids
from ..storage.database import explain, snapshot
from .file import DRAFT_PREFIX, header_of, state_of, write_backup

EVERY_SECONDS = 3600
KEPT_LATEST, KEPT_DAYS = 24, 30

# The server's own backups are named apart, so that it never deletes one that a person made.
_ASKED, _AUTOMATIC = ".jsonl.gz", ".auto.jsonl.gz"
_ANY_DATE = f"besace-{'[0-9]' * 8}-{'[0-9]' * 6}"

_logger = logging.getLogger(__name__)


def dated(folder: Path, suffix: str = _ASKED) -> Path:
    return folder / f"besace-{datetime.now(UTC):%Y%m%d-%H%M%S}{suffix}"


def _others(newest: Path, suffix: str) -> list[Path]:
    """Latest first. A clock that was once ahead must not get the newest deleted."""
    return sorted(set(newest.parent.glob(_ANY_DATE + suffix)) - {newest}, reverse=True)


def keep_newest(newest: Path, count: int) -> None:
    for old in _others(newest, _ASKED)[count - 1 :]:
        old.unlink()


def _thin_out(newest: Path) -> None:
    """Keep the latest ones and, before those, the last of each day."""
    older = _others(newest, _AUTOMATIC)[KEPT_LATEST - 1 :]
    last_of_day = {file.name.split("-")[1]: file for file in reversed(older)}
    for old in set(older) - set(sorted(last_of_day.values())[-KEPT_DAYS:]):
        old.unlink(missing_ok=True)
    # Left by a server that was killed as it wrote.
    for draft in newest.parent.glob(f"{DRAFT_PREFIX}*"):
        if draft.stat().st_mtime < time.time() - EVERY_SECONDS:
            shutil.rmtree(draft)


def back_up_if_changed(folder: Path) -> None:
    latest = max(folder.glob(_ANY_DATE + _AUTOMATIC), default=None)
    saved = (latest and header_of(latest)) or {}
    with snapshot() as connection:
        if not game_ids(connection) or state_of(connection) == saved.get("state"):
            return
    folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    folder.mkdir(mode=0o700, exist_ok=True)
    file = dated(folder, _AUTOMATIC)
    write_backup(file)
    _thin_out(file)


@contextmanager
def backing_up(app: Flask, folder: Path, every: float = EVERY_SECONDS) -> Iterator[None]:
    """Back up now and at intervals, beside the block. A failure is logged, and stops nothing."""
    ended = threading.Event()

    def attempt() -> None:
        try:
            with app.app_context():
                back_up_if_changed(folder)
        except (OSError, HostingError, DBAPIError) as error:
            cause = explain(error) if isinstance(error, DBAPIError) else error
            _logger.error("Cannot back up to %s: %s", folder, cause)

    def repeat() -> None:
        attempt()
        while not ended.wait(every):
            attempt()

    thread = threading.Thread(target=repeat, name="backups", daemon=True)
    thread.start()
    try:
        yield
    finally:
        ended.set()
        thread.join()
