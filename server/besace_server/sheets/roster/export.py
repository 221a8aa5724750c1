"""The roster as a table that imports back, and its links for a mail merge."""

import re
from typing import Any

from besace_rules import Sheet, fold_game
from besace_rules.spelling import spelling

from ...games.codes import join_link, live_codes
from ...games.folding import outlines, whole
from ...storage.log import Log
from ..grid import Prose
from ..merge import Ledger
from ..table import Content, Table
from ..terms import Language, say, term
from .belongings import cells_of, mark_of
from .names import Names
from .plan import details_of
from .season import event_cells, event_headers
from .stamp import FIELDS, stamp_of

# For reading only: an import ignores these.
_STATE = ("PV restants,PM restants,État,Sur place", "HP left,MP left,State,Checked in")


def _state(sheet: Sheet, language: Language) -> list[Content]:
    dangers = dict.fromkeys(term(each.danger, language) for each in sheet.conditions if each.danger)
    status = (sheet.status == "well" and ", ".join(dangers)) or term(sheet.status, language)
    return [
        sheet.pools["hp"].current,
        sheet.pools["mp"].current,
        status,
        term(sheet.present, language),
    ]


def _listing(listed: tuple[dict[str, Any], ...]) -> str:
    def named(each: dict[str, Any]) -> str:
        name = f"«{each['name']}»" if re.search("[,;|•]", each["name"]) else each["name"]
        return f"{each['quantity']} {name}" if "quantity" in each else str(name)

    return ", ".join(map(named, sorted(listed, key=lambda each: spelling(each["name"]))))


def roster_table(log: Log, now: int, language: Language) -> Table:
    """Every character that is not archived, by name."""
    game, state = fold_game(log.changes_of(None)), say(_STATE, language).split(",")
    details: dict[str, str] = {}
    names, rows = Names(game.grimoire, details), []
    for character, _ in log.characters():
        sheet, changes = whole(log, game, character, now)
        if sheet and not sheet.archived:
            details |= details_of((ledger := Ledger(character, changes)).live)
            cells = (
                sheet.fields
                | cells_of(sheet, ledger, names)
                | dict(zip(state, _state(sheet, language), strict=True))
            )
            cells |= event_cells(sheet, ledger.live, game, language)
            cells |= {"type": term(cells["type"], language), "about": Prose(cells["about"])}
            cells |= {"knows": _listing(sheet.abilities), "items": _listing(sheet.items)}
            rows.append(cells | {"id": str(stamp_of(character, sheet.fields, mark_of(changes)))})
    rows.sort(key=lambda row: (spelling(str(row["name"])), row["id"]))
    # Entries, items and descriptions have a column only if somebody has one.
    own = [*FIELDS, *(key for key in ("knows", "items", "about") if any(row[key] for row in rows))]
    headers = {
        **{key: term(key, language) for key in own},
        **{f"counter.{c['id']}": names.header(c, state, language) for c in game.grimoire.counters},
        **{
            field: say(("{n} (détail)", "{n} (detail)"), language, n=name)
            for field, name in details.items()
        },
        **{header: header for header in state},
        **event_headers(game, language),
        "id": term("id", language),
    }
    table = [[row.get(key, "") for key in headers] for row in rows]
    return Table(say(("Personnages", "Characters"), language), [*headers.values()], table)


def links_table(log: Log, now: int, language: Language, origin: str) -> Table:
    """The characters that get a card, by player. One that has no code yet has no link."""
    rows: list[list[Content]] = []
    for _, sheet, changes in outlines(log, fold_game(log.changes_of(None))):
        if sheet and not sheet.archived and sheet.status != "dead":
            links = [join_link(origin, each["data"]["code"]) for each in live_codes(changes)]
            rows.append([sheet.fields["player"], sheet.fields["name"], links[-1] if links else ""])
    rows.sort(key=lambda row: [spelling(str(cell)) for cell in row])
    headers = [term("player", language), term("name", language), say(("Lien", "Link"), language)]
    return Table(say(("Liens", "Links"), language), headers, rows)
