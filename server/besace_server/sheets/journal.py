"""A game's log as a table that a person can read. It never shows a code."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime, tzinfo
from itertools import chain

from besace_rules import fold, fold_game
from besace_rules.actions import undone
from besace_rules.describing import Describer
from besace_rules.history import in_order

from .. import progress
from ..changes.compression import from_json
from ..games.erasure import is_blank
from ..games.folding import without_play
from ..storage.log import Log, to_json
from .table import Content, Table
from .terms import Language, say, term

_HEADERS = (
    "Date,Personnage,Joueur,Par,Action,Détail,Motif,Action annulée,Appareil",
    "Date,Character,Player,By,Action,Detail,Reason,Undone,Device",
)


def _date(at: int, zone: tzinfo | None) -> Content:
    try:
        return datetime.fromtimestamp(at // 1000, zone).replace(tzinfo=None)
    except (OverflowError, OSError, ValueError):
        return "?"  # a clock that was thousands of years off


def _lines(log: Log, now: int, language: Language) -> Iterator[tuple[int, str]]:
    """The time and the other cells of each change, one character in memory at a time."""
    folded = fold_game(game := log.changes_of(None))
    for who, changes in chain([("", game)], log.by_character()):
        sheet = fold(without_play(log, who), folded.settings, now) if who else None
        name = sheet.fields["name"] if sheet else who or say(("(Campagne)", "(Game)"), language)
        cancelled = undone(ordered := in_order(changes))
        describer = Describer(
            {change["id"]: change for change in ordered}, language, folded.grimoire
        )
        # What an `import` changed has lines of its own.
        for change in (c for c in ordered if c["kind"] != "import" and not is_blank(c)):
            imported = change["device"].endswith("-import") and change["role"] == "referee"
            cells = [
                *(name, sheet.fields["player"] if sheet else ""),
                "Import" if imported else term(change["role"], language),
                *(describer.title(change), describer.line(change, whole=True)),
                change["data"].get("reason", ""),
                term(True, language) if change["id"] in cancelled else "",
                "" if imported else change["device"],
            ]
            yield change["at"], to_json(cells)


def log_table(log: Log, now: int, language: Language, zone: tzinfo | None) -> Table:
    """Every change by date, in that time zone or else the server's."""

    def rows() -> Iterator[list[Content]]:
        with closing(sqlite3.connect("")) as sorter:  # a temporary database sorts on disk
            sorter.execute("CREATE TABLE line (at, cells)")
            sorter.executemany("INSERT INTO line VALUES (?, ?)", _lines(log, now, language))
            lines = sorter.execute("SELECT at, cells FROM line ORDER BY at, rowid")
            for number, (at, cells) in enumerate(lines, 1):
                progress.report("Writing the lines", number, sorter.total_changes)
                yield [_date(at, zone), *from_json(cells)]

    return Table(say(("Journal", "Log"), language), say(_HEADERS, language).split(","), rows())
