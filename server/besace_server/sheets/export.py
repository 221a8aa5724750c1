"""The roster as a table that imports back, and its links for a mail merge."""

from besace_rules import Sheet

from ..games.codes import join_link, live_codes
from ..storage.log import Log
from .grid import spelling
from .plan import sheets_of
from .stamp import FIELDS, stamp_of
from .table import Content, Table
from .terms import Language, say, term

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


def roster_table(log: Log, now: int, language: Language) -> Table:
    """Every character that is not archived, by name."""
    rows = [_row(sheet, language) for sheet, _ in sheets_of(log, now) if not sheet.archived]
    rows.sort(key=lambda row: (spelling(str(row[0])), row[-1]))
    headers = [
        *(term(name, language) for name in FIELDS),
        *(say(header, language) for header in _STATE),
        term("id", language),
    ]
    return Table(say(("Personnages", "Characters"), language), headers, rows)


def links_table(log: Log, now: int, language: Language, origin: str) -> Table:
    """The characters that get a card, by player. One that has no code yet has no link."""
    rows: list[list[Content]] = []
    for sheet, changes in sheets_of(log, now):
        if not sheet.archived and sheet.status != "dead":
            links = [join_link(origin, each["data"]["code"]) for each in live_codes(changes)]
            rows.append([sheet.fields["player"], sheet.fields["name"], links[-1] if links else ""])
    rows.sort(key=lambda row: [spelling(str(cell)) for cell in row])
    headers = [term("player", language), term("name", language), say(("Lien", "Link"), language)]
    return Table(say(("Liens", "Links"), language), headers, rows)
