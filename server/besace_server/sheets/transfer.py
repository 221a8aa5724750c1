"""Imports into a stored game, and exports from it: what the routes and the commands share."""

from datetime import tzinfo
from typing import Any

from besace_rules import Change

from ..changes.making import new_code, new_id, now
from ..storage.log import Log, open_log
from .export import roster_table
from .journal import log_table
from .layout import Corrections, find_layout
from .plan import changes_of, plan_import
from .problems import Language
from .report import report
from .table import WRITERS


def _everything(log: Log) -> list[Change]:
    return [*log.changes_of(None), *(change for _, own in log.by_character() for change in own)]


def import_roster(
    game: str, content: bytes, corrections: Corrections, language: Language, *, dry_run: bool
) -> dict[str, Any]:
    layout = find_layout(content, corrections)
    # Planned under the game's lock, so that two imports at once add each character once.
    with open_log(game, write=not dry_run) as log:
        plan = plan_import(layout, game, _everything(log), now())
        if not dry_run:
            log.append(changes_of(plan, now(), new_id, new_code))
    return report(plan, language)


def export_roster(game: str, extension: str, language: Language) -> bytes:
    with open_log(game) as log:
        changes = _everything(log)
    return WRITERS[extension](roster_table(changes, now(), language))


def export_log(game: str, extension: str, language: Language, zone: tzinfo | None = None) -> bytes:
    with open_log(game) as log:
        changes = _everything(log)
    return WRITERS[extension](log_table(changes, now(), language, zone))
