"""A game's log as a table that a person can read. It never shows a code."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import datetime, tzinfo
from typing import Any

from besace_rules import Change
from besace_rules.history import in_order, undone

from .messages import Phrase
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
# By kind, or by kind and the value of its one flag.
ACTIONS: dict[str, Phrase] = {
    "create": ("Création", "Created"),
    "set": ("Modification", "Edited"),
    "adjust": ("Compteur", "Counter"),
    "undo": ("Annulation", "Undo"),
    "roll": ("Jet de résistance", "Resistance roll"),
    "duration": ("Durée", "Duration"),
    "remedy": ("Remède", "Remedy"),
    "pause True": ("Arrêt de jeu", "Game stop"),
    "pause False": ("Reprise du jeu", "Game resumed"),
    "shift": ("Horloge corrigée", "Clock corrected"),
    "death True": ("Mort confirmée", "Death confirmed"),
    "death False": ("Mort annulée", "Death reversed"),
    "override": ("Résultat remplacé", "Result overridden"),
    "lift": ("Effet levé", "Condition lifted"),
    "disclose": ("Nature dévoilée", "Nature disclosed"),
    "approve": ("Approbation", "Approved"),
    "settle": ("Point réglé", "Review settled"),
    "recount True": ("Compté dans cet événement", "Counted in this event"),
    "recount False": ("Laissé à l’événement précédent", "Left in the previous event"),
    "checkin True": ("Arrivée", "Checked in"),
    "checkin False": ("Arrivée retirée", "Check-in removed"),
    "archive True": ("Archivage", "Archived"),
    "archive False": ("Sortie des archives", "Restored"),
    "event": ("Nouvel événement", "New event"),
    "note": ("Note privée", "Private note"),
    "code": ("Nouveau code", "New code"),
    "revoke": ("Appareil révoqué", "Device revoked"),
}
_FLAGS = {"pause": "paused", "death": "dead", "checkin": "present", "archive": "archived"}


def _action(change: Change, language: Language) -> str:
    kind = change["kind"]
    key = f"{kind} {change['data'][_FLAGS[kind]]}" if kind in _FLAGS else kind
    return say(ACTIONS[key], language) if key in ACTIONS else kind


def _length(length: Mapping[str, Any], language: Language) -> str:
    amount = length["amount"]
    if length["unit"] == "turns":
        return say(("{n} tour{s}", "{n} turn{s}"), language, n=amount, s="s" * (amount != 1))
    if length["unit"] != "ms":
        return term(length["unit"], language)
    parts = {"h": amount // 3_600_000, "min": amount // 60_000 % 60, "s": amount // 1000 % 60}
    return " ".join(f"{count} {unit}" for unit, count in parts.items() if count) or "0 s"


def _setting(field: str, value: Any, language: Language) -> str:
    label = term(field, language)
    if field.startswith("effect."):
        label = say(("Effet nommé", "Named effect"), language)
        value = value["name"] if value else say(("retiré", "removed"), language)
    elif field in ("type", "tie", "saves_from") or isinstance(value, bool):
        value = term(value, language)
    return say(("{label} : {value}", "{label}: {value}"), language, label=label, value=value)


def _subject(roll: Mapping[str, Any], language: Language) -> str:
    danger = term(roll.get("danger", "unconscious"), language)
    return (
        f"{danger} ({roll['effect']['name']})" if isinstance(roll.get("effect"), dict) else danger
    )


def _details(change: Change, history: Mapping[str, Change], language: Language) -> Iterable[str]:
    kind, data = change["kind"], change["data"]
    if kind in ("create", "approve"):
        fields = data.get("fields", data)
        yield from (
            _setting(n, v, language) for n, v in fields.items() if v != "" and n != "reason"
        )
    elif kind == "set":
        renames_game = change["character"] is None and data["field"] == "name"
        yield data["value"] if renames_game else _setting(data["field"], data["value"], language)
    elif kind == "adjust":
        yield f"{term(data['pool'], language)} {data['by']:+}".replace("-", "−")
    elif kind == "roll":
        yield _subject(data, language)
        dice = ("dés {a} et {b} contre {score}", "dice {a} and {b} against {score}")
        yield say(dice, language, a=data["dice"][0], b=data["dice"][1], score=data["score"])
    elif kind == "event":
        yield f"{term('event', language)} {data['number']}"
    elif kind == "revoke":
        yield data["device"]
    elif "change" in data and (target := history.get(data["change"])):
        yield _action(target, language)
        yield from _details(target, {}, language)
    if cause := history.get(data.get("condition", "")):
        yield _subject(cause["data"], language)
    yield from (term(data[key], language) for key in ("outcome", "means") if key in data)
    yield from (term(key, language) for key in ("lethal", "entered") if data.get(key))
    if kind == "remedy":
        yield term(data["by"], language)
    if "length" in data:
        yield _length(data["length"], language)
    if "text" in data:
        yield data["text"]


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
                _action(change, language),
                ", ".join(_details(change, histories[who], language)),
                change["data"].get("reason", ""),
                term(True, language) if change["id"] in cancelled[who] else "",
                "" if imported else change["device"],
            ]
        )
    headers = [say(header, language) for header in _HEADERS]
    return Table(say(("Journal", "Log"), language), headers, rows)
