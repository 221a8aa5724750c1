"""The game's words in headers, cells and messages, in French and English."""

from typing import Literal

from besace_rules.vocabulary import TERMS as VOCABULARY
from besace_rules.vocabulary import Phrase

Language = Literal["fr", "en"]
LANGUAGES: tuple[Language, ...] = ("fr", "en")

TERMS: dict[str, Phrase] = {
    **VOCABULARY,
    # Columns
    "name": ("Personnage", "Character"),
    "player": ("Joueur", "Player"),
    "grapple_bonus": ("Bonus de lutte", "Grapple bonus"),
    "saves_bonus": ("Bonus de sauvegardes", "Saves bonus"),
    "character_first_name": ("Prénom du personnage", "Character’s first name"),
    "first_name": ("Prénom", "First name"),
    "last_name": ("Nom de famille", "Last name"),
    "npc": ("PNJ", "NPC"),
    "ticket": ("Billet PJ ou PNJ", "Player’s or NPC’s ticket"),
    "status": ("Statut de l’inscription", "Registration status"),
    "stats": ("Caractéristiques", "Characteristics"),
    "resistances": ("Résistances", "Resistances"),
    "id": ("Identifiant Besace", "Besace id"),
    "knows": ("Capacités", "Abilities"),
    # Cells
    "well": ("En forme", "Well"),
    "unconscious": ("Sans connaissance", "Unconscious"),
    "dying": ("En danger de mort", "Dying"),
    "dead_unconfirmed": ("Mort (à confirmer)", "Dead (unconfirmed)"),
    "dead": ("Mort", "Dead"),
    "referee": ("Arbitre", "Referee"),
    "True": ("oui", "yes"),
    "False": ("non", "no"),
}


def say(phrase: Phrase, language: Language, /, **values: object) -> str:
    return phrase[LANGUAGES.index(language)].format(**values)


def term(key: object, language: Language) -> str:
    """The word for an identifier, or the identifier itself if it has none."""
    return say(TERMS[str(key)], language) if str(key) in TERMS else str(key)
