"""The game's words in headers, cells and messages, in French and English."""

import tomllib
from pathlib import Path
from typing import Literal

from besace_rules.vocabulary import TERMS as VOCABULARY
from besace_rules.vocabulary import Phrase

Language = Literal["fr", "en"]
LANGUAGES: tuple[Language, ...] = ("fr", "en")

# By subject, what a column can give: its `header`, the words that `also` name it, and its `help`.
COLUMNS = tomllib.loads(Path(__file__).with_name("columns.toml").read_text(encoding="utf-8"))
MODELS = COLUMNS.pop("models")

TERMS: dict[str, Phrase] = {
    **VOCABULARY,
    **{key: column["header"] for key, column in COLUMNS["roster"].items()},
    **{f"grimoire:{key}": column["header"] for key, column in COLUMNS["grimoire"].items()},
    # Cells
    "well": ("En forme", "Well"),
    "unconscious": ("Sans connaissance", "Unconscious"),
    "dying": ("En danger de mort", "Dying"),
    "dead_unconfirmed": ("Mort (à confirmer)", "Dead (unconfirmed)"),
    "dead": ("Mort", "Dead"),
    "rule": ("Règle", "Rule"),
    "referee": ("Arbitre", "Referee"),
    "True": ("oui", "yes"),
    "False": ("non", "no"),
}


def say(phrase: Phrase, language: Language, /, **values: object) -> str:
    text = phrase[LANGUAGES.index(language)]
    return text.format(**values) if values else text


def term(key: object, language: Language) -> str:
    """The word for an identifier, or the identifier itself if it has none."""
    return say(TERMS[str(key)], language) if str(key) in TERMS else str(key)
