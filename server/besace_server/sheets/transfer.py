"""Imports into a stored game, and exports from it: what the routes and the commands share."""

import sqlite3
from collections.abc import Callable
from itertools import islice
from tempfile import SpooledTemporaryFile
from threading import Lock
from typing import IO, Any

from sqlalchemy import select

from ..changes.making import now
from ..errors import RefusalError
from ..games.room import check_room
from ..storage import tables
from ..storage.log import Log, open_log, owner_of
from .grimoire.plan import GrimoirePlan
from .layout import Corrections, find_layout
from .plan import Plan
from .roster.plan import RosterPlan
from .table import WRITERS, Table
from .terms import Language

PLANS: dict[str, type[Plan]] = {"roster": RosterPlan, "grimoire": GrimoirePlan}

_one_at_a_time = Lock()  # two large files at once would not fit a small host's memory


def _upset(log: Log, since: int) -> bool:
    """Whether a plan no longer holds. Play and edits of a sheet merge, as if made offline."""
    changes = tables.changes.c
    later = select(changes.position).where(changes.game == log.game, changes.position > since)
    own = changes.owner == owner_of(log.game, None)
    upsetting = own | changes.kind.in_(("create", "import", "erase"))
    return bool(log.connection.scalar(later.where(upsetting).limit(1)))


def import_file(
    subject: str, game: str, content: bytes, said: Corrections, language: Language, *, dry_run: bool
) -> dict[str, Any]:
    with _one_at_a_time:
        layout = find_layout(content, PLANS[subject].guess, said)
        for _ in range(5):
            with open_log(game) as log:
                head, plan = log.head, PLANS[subject](layout, said, log, now(), language)
            result = plan.report()
            if dry_run or plan.refusal or not any(plan.written()):
                return result
            with open_log(game, write=True) as log:
                if not _upset(log, head):
                    written = plan.written()
                    while some := list(islice(written, 2000)):
                        check_room(log, some)
                        log.append(some)
                    return result
    raise RefusalError(503, "unavailable", "This game keeps changing. Try again.")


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
