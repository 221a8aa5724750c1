"""Imports into a stored game, and exports from it: what the routes and the commands share."""

import sqlite3
from collections.abc import Callable
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from sqlalchemy import select

from besace_rules import fold_game

from ..changes.making import now
from ..errors import RefusalError
from ..games.room import check_room
from ..storage import tables
from ..storage.log import Log, open_log
from .grimoire.plan import Plan, read_source
from .layout import Corrections, find_layout
from .plan import changes_of, plan_import
from .report import report
from .table import WRITERS, Table
from .terms import Language

# A plan no longer holds once one of these arrives. Play and edits merge, as if made offline.
_UPSETTING = ("create", "import", "secret", "erase")


def _upset(log: Log, since: int) -> bool:
    changes = tables.changes.c
    later = select(changes.position).where(changes.game == log.game, changes.position > since)
    return bool(log.connection.scalar(later.where(changes.kind.in_(_UPSETTING)).limit(1)))


def import_roster(
    game: str, content: bytes, corrections: Corrections, language: Language, *, dry_run: bool
) -> dict[str, Any]:
    with open_log(game) as log:
        grimoire = fold_game(log.changes_of(None)).grimoire
    layout = find_layout(content, corrections, grimoire)
    for _ in range(5):
        with open_log(game) as log:
            head, plan = log.head, plan_import(layout, log, now())
        result = report(plan, language)
        if dry_run or not (changes := changes_of(plan, now())):
            return result
        with open_log(game, write=True) as log:
            if not _upset(log, head):
                check_room(log, changes)
                log.append(changes)
                return result
    raise RefusalError(503, "unavailable", "Characters keep arriving in this game. Try again.")


def import_grimoire(
    game: str, content: bytes, sheet: str | None, language: Language, *, dry_run: bool
) -> dict[str, Any]:
    source = read_source(content, sheet)
    for _ in range(5):
        with open_log(game) as log:
            seen, plan = len(log.changes_of(None)), Plan(source, log, language)
            changes = [] if dry_run else plan.changes(now())
        result = plan.report()
        if not changes:
            return result
        with open_log(game, write=True) as log:
            if len(log.changes_of(None)) == seen:
                check_room(log, changes)
                log.append(changes)
                return result
    raise RefusalError(503, "unavailable", "This game's grimoire keeps changing. Try again.")


def export(game: str, extension: str, table_of: Callable[[Log, int], Table]) -> IO[bytes]:
    """A temporary file, for the caller to read and close."""
    file = SpooledTemporaryFile(4 * 1024 * 1024)  # noqa: SIM115
    try:
        with open_log(game) as log:
            WRITERS[extension](table_of(log, now()), file)
        file.seek(0)
    except (OSError, sqlite3.OperationalError):  # of temporary files: the game's are DBAPIError
        raise RefusalError(503, "disk_full", "The server's disk is full.") from None
    return file
