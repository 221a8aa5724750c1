"""The roster as a table that imports back, and its links for a mail merge."""

import re

from besace_rules import Change, Sheet, fold_game
from besace_rules.grimoire import Definition

from ..games.codes import join_link, live_codes
from ..storage.log import Log
from .belongings import Names
from .giving import is_tally, mark_of, values_of
from .grid import Prose, prose, spelling, tidy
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


def _state(sheet: Sheet, language: Language) -> str:
    dangers = dict.fromkeys(term(each.danger, language) for each in sheet.conditions if each.danger)
    return (sheet.status == "well" and ", ".join(dangers)) or term(sheet.status, language)


def _belongings(sheet: Sheet, changes: list[Change], counters: list[Definition]) -> list[Content]:
    names = sorted((tidy(each["name"]) for each in sheet.abilities), key=spelling)
    known = ", ".join(f"«{name}»" if re.search("[,;|•]", name) else name for name in names)
    sizes, levels = values_of(changes), {each["id"]: each["current"] for each in sheet.counters}
    cells = (levels[c["id"]] if is_tally(c) else sizes.get(f"counter.{c['id']}") for c in counters)
    return [known, Prose(prose(sheet.about)), *("" if cell is None else cell for cell in cells)]


def _row(
    sheet: Sheet, changes: list[Change], counters: list[Definition], language: Language
) -> list[Content]:
    fields = sheet.fields | {"type": term(sheet.fields["type"], language)}
    return [
        *(fields[name] for name in FIELDS),
        *_belongings(sheet, changes, counters),
        sheet.pools["hp"].current,
        sheet.pools["mp"].current,
        _state(sheet, language),
        term(sheet.present, language),
        str(stamp_of(sheet.id, sheet.fields, mark_of(changes))),
    ]


def roster_table(log: Log, now: int, language: Language) -> Table:
    """Every character that is not archived, by name."""
    grimoire = fold_game(log.changes_of(None)).grimoire
    counters = sorted(grimoire.counters, key=lambda counter: spelling(counter["name"]))
    sheets = (each for each in sheets_of(log, now) if not each[0].archived)
    rows = [_row(sheet, changes, counters, language) for sheet, changes in sheets]
    rows.sort(key=lambda row: (spelling(str(row[0])), row[-1]))
    state = [say(header, language) for header in _STATE]
    headers = [
        *(term(name, language) for name in (*FIELDS, "knows", "about")),
        *(Names(grimoire).header(counter, state, language) for counter in counters),
        *state,
        term("id", language),
    ]
    # Entries and descriptions have a column only if somebody has one.
    for index in (len(FIELDS) + 1, len(FIELDS)):
        if not any(row[index] for row in rows):
            del headers[index]
            for row in rows:
                del row[index]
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
