"""What can go wrong with a roster, and how to say it in French and English."""

from dataclasses import dataclass, field
from typing import Literal

from .messages import CAUSES, NOTICES, REFUSALS, Phrase

Language = Literal["fr", "en"]
LANGUAGES: tuple[Language, ...] = ("fr", "en")

FIELD_NAMES: dict[str, Phrase] = {
    "name": ("Personnage", "Character"),
    "player": ("Joueur", "Player"),
    "type": ("Type", "Type"),
    "group": ("Groupe", "Group"),
    "physique": ("Physique", "Physique"),
    "endurance": ("Endurance", "Endurance"),
    "mental": ("Mental", "Mental"),
    "enchantment": ("Enchantement", "Enchantment"),
    "hemorrhage": ("Hémorragie", "Hemorrhage"),
    "curse": ("Malédiction", "Curse"),
    "poison": ("Poison", "Poison"),
    "grapple_bonus": ("Bonus de lutte", "Grapple bonus"),
    "hp_bonus": ("Bonus de PV", "HP bonus"),
    "mp_bonus": ("Bonus de PM", "MP bonus"),
    "techniques_bonus": ("Bonus de techniques", "Techniques bonus"),
    "saves_bonus": ("Bonus de sauvegardes", "Saves bonus"),
    "first_name": ("Prénom", "First name"),
    "last_name": ("Nom de famille", "Last name"),
    "npc": ("PNJ", "NPC"),
    "stats": ("Caractéristiques", "Characteristics"),
    "resistances": ("Résistances", "Resistances"),
    "id": ("Identifiant Besace", "Besace id"),
}

_MESSAGES = REFUSALS | CAUSES | NOTICES


def say(phrase: Phrase, language: Language, /, **values: object) -> str:
    return phrase[LANGUAGES.index(language)].format(**values)


def _short(value: object) -> str:
    text = " ".join(str(value).split())
    return text if len(text) <= 60 else text[:59] + "…"


@dataclass(frozen=True)
class Problem:
    cause: str
    details: dict[str, object] = field(default_factory=dict)
    fields: tuple[str, ...] = ()
    line: int | None = None
    column: str | None = None  # its letter
    title: str = ""  # its header

    def message(self, language: Language) -> str:
        names = ", ".join(say(FIELD_NAMES[name], language) for name in self.fields)
        details = {key: _short(value) for key, value in self.details.items()}
        text = say(_MESSAGES[self.cause], language, fields=names, **details)
        places = []
        if self.line:
            places.append(say(("ligne {n}", "line {n}"), language, n=self.line))
        if self.column:
            title = f" ({_short(self.title)})" if self.title else ""
            places.append(say(("colonne {c}", "column {c}"), language, c=self.column + title))
        if not places:
            return text
        place = ", ".join(places)
        return place[0].upper() + place[1:] + say(("\xa0: ", ": "), language) + text


class RosterError(ValueError):
    """A file or a cell that cannot be read."""

    def __init__(
        self, cause: str, *fields: str, line: int | None = None, **details: object
    ) -> None:
        self.problem = Problem(cause, details, fields, line)
        super().__init__(self.problem.message("en"))
