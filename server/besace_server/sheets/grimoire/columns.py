"""The columns of a grimoire, and which of them each kind of row has."""

import re

from besace_rules.vocabulary import Phrase

from ..grid import MAX_COLUMNS, Row, letter, spelling, tidy, words
from ..headers import guess_header
from ..problems import Problem, RosterError

# By the key that a definition stores, its header.
HEADERS: dict[str, Phrase] = {
    "name": ("Nom", "Name"),
    "category": ("Type", "Type"),
    "description": ("Texte", "Text"),
    "call": ("Annonce", "Call"),
    "costs": ("Coût", "Cost"),
    "target": ("Cible", "Target"),
    "danger": ("Danger", "Danger"),
    "length": ("Durée", "Duration"),
    "modifiers": ("Effet", "Effect"),
    "lethal": ("Mortel", "Lethal"),
    "save": ("Sauvegarde", "Save"),
    "secret": ("Secret", "Secret"),
    "hidden": ("Caché", "Hidden"),
    "revelation": ("Révélation", "Revelation"),
    "max": ("Maximum", "Maximum"),
    "refill": ("Recharge", "Refill"),
    "referee_only": ("Arbitres seulement", "Referees only"),
    "nature": ("Nature secrète", "Secret nature"),
}
_COUNTER_ONLY = ("max", "refill", "referee_only")
KEYS = {
    "counter": ("name", "description", *_COUNTER_ONLY),
    "entry": tuple(key for key in HEADERS if key not in _COUNTER_ONLY),
    "rule": ("name", "description"),
}
_ALSO = {
    "name": "titre, title, intitulé, entrée, entry, nom du sort, nom de l’entrée, spell name",
    "category": "catégorie, category, genre, kind",
    "description": "description, descriptif",
    "call": "incantation, formule, appel, verbal",
    "modifiers": "modificateur, modifier, bonus",
    "length": "length",
    "lethal": "mortelle, létal, deadly",
    "save": "sauvegarde permise, save allowed",
    "secret": "secrète",
    "hidden": "cachée, masqué",
    "revelation": "reveal",
    "max": "max, maxi",
    "referee_only": "arbitre, arbitres uniquement, réservé aux arbitres, referee, orgas seulement",
}


def _bare(title: str) -> str:
    """A header without its plurals, or a hint in brackets."""
    return "".join(word.rstrip("s") for word in words(re.sub(r"\(.*", "", title[:300])))


_KEY_OF = {
    _bare(title): key
    for key, titles in HEADERS.items()
    for title in (*titles, *_ALSO.get(key, key).split(","))
}


def strength(row: Row) -> int:
    titles = (title for index, title in row.cells.items() if index < MAX_COLUMNS)
    return len({_KEY_OF.get(_bare(title)) for title in titles} - {None})


def find_columns(header: Row, rows: list[Row]) -> tuple[dict[str, int], list[Problem]]:
    """Each key's column, and a notice for each other column that holds something."""
    guesses = {guess.target for title in header.cells.values() if (guess := guess_header(title))}
    if "stats" in guesses or {"physique", "mental"} <= guesses:
        raise RosterError("not_a_grimoire-roster")
    filled = {index for row in rows for index in row.cells}
    columns: dict[str, int] = {}
    notices = []
    for index in sorted({*header.cells, *filled}, key=lambda index: (index not in filled, index)):
        title = tidy(header.cells.get(index, ""))
        if (key := _KEY_OF.get(_bare(title))) and key not in columns:
            columns[key] = index
        elif index in filled:
            cause = "ignored_column-rival" if key else "ignored_column"
            details: dict[str, object] = {"other": letter(columns[key])} if key else {}
            notices.append(Problem(cause, details, column=letter(index), title=title))
    if "name" not in columns:
        raise RosterError("not_a_grimoire")
    return columns, notices


def name_key(name: str) -> str:
    """What two spellings of one name have in common. "Soin +" is not "Soin"."""
    return spelling(name.replace("+", " plus "))
