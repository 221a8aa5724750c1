"""A game's log as a table that a person can read. It never shows a code."""

from collections import defaultdict
from datetime import datetime, tzinfo

from besace_rules import Change
from besace_rules.describing import Describer
from besace_rules.history import in_order, undone

from .plan import DEVICE, characters_of
from .problems import Language, say
from .table import Content, Table
from .terms import term

_HEADERS = (
    ("Date", "Date"),
    ("Personnage", "Character"),
    ("Joueur", "Player"),
    ("Par", "By"),
    ("Action", "Action"),
    ("Détail", "Detail"),
    ("Motif", "Reason"),
    ("Action annulée", "Undone"),
    ("Appareil", "Device"),
)


def _date(at: int, zone: tzinfo | None) -> Content:
    try:
        return datetime.fromtimestamp(at // 1000, zone).replace(tzinfo=None)
    except (OverflowError, OSError, ValueError):
        return "?"  # a clock that was thousands of years off


def log_table(log: list[Change], now: int, language: Language, zone: tzinfo | None) -> Table:
    """Every change by date, in that time zone or else the server's."""
    sheets = {each.sheet.id: each.sheet.fields for each in characters_of(log, now)[1]}
    histories: dict[str | None, dict[str, Change]] = defaultdict(dict)
    for change in log:
        histories[change["character"]][change["id"]] = change
    cancelled = {who: undone(in_order(each.values())) for who, each in histories.items()}
    describers = {who: Describer(each, language) for who, each in histories.items()}
    rows: list[list[Content]] = []
    for change in sorted(log, key=lambda c: (c["at"], c["character"] or "", c["order"], c["id"])):
        if change["kind"] == "import":
            continue  # what it changed has lines of its own
        who = change["character"]
        nobody = {"name": who or say(("(Campagne)", "(Game)"), language), "player": ""}
        fields = sheets.get(who or "", nobody)
        imported = change["device"] == DEVICE and change["role"] == "referee"
        rows.append(
            [
                _date(change["at"], zone),
                fields["name"],
                fields["player"],
                "Import" if imported else term(change["role"], language),
                describers[who].title(change),
                describers[who].line(change, whole=True),
                change["data"].get("reason", ""),
                term(True, language) if change["id"] in cancelled[who] else "",
                "" if imported else change["device"],
            ]
        )
    headers = [say(header, language) for header in _HEADERS]
    return Table(say(("Journal", "Log"), language), headers, rows)
