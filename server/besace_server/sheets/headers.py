"""What a column's header says that it holds, in French or English."""

import re
from dataclasses import dataclass
from difflib import get_close_matches

from besace_rules import Danger
from besace_rules.characteristics import CHARACTERISTICS

from .grid import MAX_COLUMNS, Row, words

DANGERS = tuple(map(str, Danger))
# The columns that hold several scores in one cell, and their order unless the header gives one.
COMBINED: dict[str, tuple[str, ...]] = {"stats": CHARACTERISTICS, "resistances": DANGERS}


def _by_word(**spellings: str) -> dict[str, str]:
    return {word: meaning for meaning, each in spellings.items() for word in each.split()}


SCORE_WORDS = _by_word(
    physique="physique physiques phys phy physic physical phisique physiq fysique",
    endurance="endurance end endu endur endurence andurance",
    mental="mental mentale mentaux men ment mentl",
    enchantment="enchantement enchantements enchantment enchantments ench enc enchant",
    hemorrhage="hemorragie hemorragies hemoragie hemorrhagie hemorhagie emorragie hem hemo hemor "
    "hemorr hemorrhage haemorrhage hemorrage hemorhage hemmorhage saignement bleed bleeding",
    curse="malediction maledictions maladiction malediciton mal male maled curse curses",
    poison="poison poisons poi pois empoisonnement",
)
INITIALS = dict(zip("pem", CHARACTERISTICS, strict=True))

# Words that mean the same in a header.
_SYNONYMS = _by_word(
    nom="nom noms name names appelle appelles appelez called",
    perso="personnage personnages personage perso persos character characters char pj pc",
    joueur="joueur joueurs joueuse joueuses player players participant participante participants "
    "interprete attendee",
    pnj="pnj pnjs npc npcs animation crew",
    groupe="groupe groupes group faction factions guilde guild clan equipe team compagnie maison",
    stats="caracteristiques caracteristique caracs carac characteristics stats stat statistiques "
    "attributs attributes repartition build",
    res="resistance resistances resistence res resist resis",
    prenom="prenom prenoms first firstname given",
    famille="famille last lastname surname family",
    complet="complet full fullname reel vrai veritable real legal civil hj hrp irl ooc",
    jeu="jeu game ig ej rp",
    lutte="lutte grapple",
    pv="pv hp",
    pm="pm mp",
    techniques="techniques technique tech",
    saves="sauvegardes sauvegarde saves save",
    id="id identifiant",
)
_FILLER = frozenset(
    words(
        "a à au aux d de des du en et l la le les ou un une par sur contre ton ta tes votre vos "
        "son sa tu te t vous s se e es euse euses ne x quel quelle est comment indique indiquez "
        "choisis choisissez score scores valeur niveau points pts base obligatoire facultatif "
        "optionnel martiales universelle the an of in or and to by vs against your you what which "
        "is are enter choose value level required optional martial universal"
    )
)
# A header with one of these is about the real person, or about something else altogether.
_ELSEWHERE = frozenset(
    words(
        "urgence emergency contact allergie allergies santé health médical médicale médicaux "
        "condition conditions forme fitness handicap limitation limitations activité sanguin blood "
        "parent tuteur guardian mail email courriel téléphone phone adresse address âge "
        "description apparence appearance historique background repas meal ancien ancienne old "
        "régime diet classe class race espèce peuple métier pronom pronoms pronouns"
    )
)
_PHRASES = {
    # "bare_name" is settled by the other columns, and "submitted" only dates a form's answers.
    "name": "perso, nom perso, nom jeu, nom perso jeu, nom perso complet, nom prenom perso, "
    "nom perso pnj, nom pnj, nom role, nom gn, prenom perso",
    "player": "joueur, nom joueur, nom complet, nom prenom, nom prenom joueur, nom prenom complet, "
    "nom joueur complet, nom prenom famille, joue, played, nom hors jeu, nom prenom hors jeu, "
    "nom out jeu, nom out perso, joueur hors jeu, nom joueur hors jeu, joueur complet",
    "first_name": "prenom, prenom joueur, prenom complet, prenom hors jeu",
    "last_name": "famille, famille nom, famille joueur, famille nom joueur",
    "bare_name": "nom",
    "group": "groupe, nom groupe, groupe perso, groupe jeu, groupe appartenance, appartenance",
    "type": "type, type perso, type joueur, type inscription, type participation, role, statut, "
    "categorie, perso pnj, joueur pnj, viens comme, venez comme, coming as",
    "npc": "pnj",
    "stats": "stats, stats perso, pem, stats pem",
    "resistances": "res, res perso",
    "grapple_bonus": "bonus lutte",
    "hp_bonus": "bonus pv",
    "mp_bonus": "bonus pm",
    "techniques_bonus": "bonus techniques",
    "saves_bonus": "bonus saves",
    "id": "id besace",
    "submitted": "horodateur, horodatage, timestamp, submitted at, date soumission, "
    "date inscription, heure fin, completion time",
}
_TARGETS = {
    frozenset(phrase.split()): target
    for target, phrases in _PHRASES.items()
    for phrase in phrases.split(",")
}


@dataclass(frozen=True)
class Guess:
    target: str
    sure: bool = True  # otherwise the column's cells must bear it out
    order: tuple[str, ...] = ()  # of the scores that share a cell


def _meaning(text: str) -> Guess | None:
    """The guess for a text of which every word is understood."""
    found = [word for word in words(text) if not word.isdigit()]
    if len(found) == 1 and found[0] in INITIALS:
        return Guess(INITIALS[found[0]], sure=False)
    if sorted(found[-3:]) == sorted(INITIALS):
        return Guess("stats", order=tuple(INITIALS[letter] for letter in found[-3:]))
    joined = re.sub(r"\b(first|given) name\b", "prenom", " ".join(found))
    kept = [_SYNONYMS.get(word, word) for word in joined.split() if word not in _FILLER]
    scores = tuple(dict.fromkeys(SCORE_WORDS[word] for word in kept if word in SCORE_WORDS))
    rest = {word for word in kept if word not in SCORE_WORDS}
    if not scores:
        return Guess(target) if (target := _TARGETS.get(frozenset(kept))) else None
    for target, fields in COMBINED.items():
        context = {"perso", "stats"} if target == "stats" else {"perso", "stats", "res", "r"}
        if rest <= context and set(scores) <= set(fields):
            return Guess(target, order=scores) if scores[1:] else Guess(scores[0])
    return None


_LONG_WORDS = [word for word in SCORE_WORDS if len(word) > 4]


def _hint(text: str) -> Guess | None:
    """A score that the text mentions among other words, or misspells."""
    found = [word for word in words(text) if len(word) > 4]
    close = (match for word in found for match in get_close_matches(word, _LONG_WORDS, 1, 0.8))
    scores = tuple(dict.fromkeys(SCORE_WORDS[word] for word in close))
    if "bonus" in found or "malus" in found or "total" in found:
        return None
    if len(scores) == 1:
        return Guess(scores[0], sure=False)
    matching = (target for target, fields in COMBINED.items() if set(scores) == set(fields))
    return next((Guess(target, False, scores) for target in matching), None)


# Forms add instructions after the question. "Joueur - Régime" is too short to be one.
_INSTRUCTIONS = re.compile(r"[\n?]|(?::| [-–—])(?=(?: \S+){4})")


def _plain_guess(title: str) -> Guess | None:
    if " › " in title:
        return _plain_guess(title.replace(" › ", " ")) or _plain_guess(title.split(" › ")[-1])
    title = re.sub("(?<=[a-z])(?=[A-Z][a-z])", " ", title[:300])
    question = _INSTRUCTIONS.split(re.sub(r"\([^)]*\)", " ", title).strip())[0]
    if guess := _meaning(title):
        return guess
    if not _ELSEWHERE.isdisjoint(words(title)) or "bonus" in words(title):
        return None
    if (guess := _meaning(question)) and guess.target in (*SCORE_WORDS.values(), *COMBINED):
        return None if title != question else guess
    return guess or next(filter(None, map(_meaning, title.split(" / "))), None)


def guess_header(title: str) -> Guess | None:
    if guess := _plain_guess(title):
        return guess
    title = title[:300]
    if not _ELSEWHERE.isdisjoint(words(title)):
        return None
    # In a form's grid, the brackets name the line that this column answers.
    line = re.search(r"\[([^\]]*)\]\s*$", title)
    question = re.split(r"[(\n?]", title)[0]
    return (line and _hint(line[1])) or _hint(question) or _hint(title) or _plain_guess(question)


def header_strength(row: Row) -> int:
    """How many different things a row's cells name, if it is read as headers."""
    titles = [text for column, text in row.cells.items() if column < MAX_COLUMNS]
    guesses = (_plain_guess(title) for title in titles if not title.isdigit())
    return len({guess.target for guess in guesses if guess})
