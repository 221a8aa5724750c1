"""The roster as a table that imports back."""

from collections.abc import Iterable

from besace_rules import Change, Sheet

from .grid import spelling
from .plan import characters_of
from .problems import Language, say
from .stamp import FIELDS, stamp_of
from .table import Content, Table
from .terms import term

# For reading only: an import ignores these.
_STATE = (
    ("PV restants", "HP left"),
    ("PM restants", "MP left"),
    ("État", "State"),
    ("Sur place", "Checked in"),
)


def _row(sheet: Sheet, language: Language) -> list[Content]:
    fields = sheet.fields | {"type": term(sheet.fields["type"], language)}
    return [
        *(fields[name] for name in FIELDS),
        sheet.pools["hp"].current,
        sheet.pools["mp"].current,
        term(sheet.status, language),
        term(sheet.present, language),
        str(stamp_of(sheet.id, sheet.fields)),
    ]


def roster_table(log: Iterable[Change], now: int, language: Language) -> Table:
    """Every character that is not archived, by name."""
    sheets = [character.sheet for character in characters_of(log, now)[1]]
    sheets.sort(key=lambda sheet: (spelling(sheet.fields["name"]), sheet.id))
    headers = [
        *(term(name, language) for name in FIELDS),
        *(say(header, language) for header in _STATE),
        term("id", language),
    ]
    rows = [_row(sheet, language) for sheet in sheets if not sheet.archived]
    return Table(say(("Personnages", "Characters"), language), headers, rows)
