"""The game's words in exports' headers and cells, in French and English."""

from besace_rules.vocabulary import TERMS as VOCABULARY

from .messages import Phrase
from .problems import FIELD_NAMES, Language, say

TERMS: dict[str, Phrase] = {
    **VOCABULARY,
    **FIELD_NAMES,
    "techniques": ("Techniques martiales", "Martial techniques"),
    "saves": ("Sauvegardes", "Saves"),
    # States
    "well": ("En forme", "Well"),
    "unconscious": ("Sans connaissance", "Unconscious"),
    "dying": ("En danger de mort", "Dying"),
    "dead_unconfirmed": ("Mort (à confirmer)", "Dead (unconfirmed)"),
    "dead": ("Mort", "Dead"),
    # Others
    "referee": ("Arbitre", "Referee"),
    "True": ("oui", "yes"),
    "False": ("non", "no"),
}


def term(key: object, language: Language) -> str:
    """The word for an identifier, or the identifier itself if it has none."""
    return say(TERMS[str(key)], language) if str(key) in TERMS else str(key)
