"""What a header suggests that its column holds, in French or English.

Each known word stands for an idea, and the ideas give the guess. Each other word adds a doubt.
"""

import re
from dataclasses import dataclass, replace
from difflib import get_close_matches

from besace_rules import Danger
from besace_rules.characteristics import CHARACTERISTICS
from besace_rules.spelling import by_word, words

DANGERS = tuple(map(str, Danger))
# The columns that hold several scores in one cell, and their order unless the header gives one.
COMBINED: dict[str, tuple[str, ...]] = {"stats": CHARACTERISTICS, "resistances": DANGERS}
INITIALS = dict(zip("pem", CHARACTERISTICS, strict=True))


SCORE_WORDS = by_word(
    physique="physique phys phy physic physical phisique physiq fysique",
    endurance="endurance end endu endur endurence andurance",
    mental="mental mentale mentaux men ment mentl",
    enchantment="enchantement enchantment ench enc enchant",
    hemorrhage="hemorragie hemoragie hemorrhagie hemorhagie emorragie hem hemo hemor hemorr "
    "hemorrhage haemorrhage hemorrage hemorhage hemmorhage saignement bleed bleeding",
    curse="malediction maladiction mal male maled curse",
    poison="poison poi pois empoisonnement",
)
# Health and contact details.
PERSONAL = words(
    "urgence emergency contact allergie allergy allergique intolerance sante health medical "
    "medicale medicaux medicament medication traitement treatment maladie illness asthme asthma "
    "phobie phobia trigger enceinte grossesse pregnant fitness handicap disability limitation "
    "sanguin blood regime diet dietary alimentaire vaccin secu parent tuteur guardian prevenir "
    "mail email courriel telephone tel phone portable mobile gsm adresse address postal zip "
    "naissance birth discord facebook instagram whatsapp"
)
_IDEAS = SCORE_WORDS | by_word(
    name="nom name named appelle appellera appelez nomme call called qui who identite",
    first="prenom firstname forename",
    last="famille last lastname surname family patronyme",
    alias="pseudo pseudonyme surnom alias nickname",
    character="personnage personage perso character char pj pc jeu game ig ic ej rp gn larp role "
    "hero heroine avatar aventurier adventurer ego fictif incarne incarner incarnera incarnerez "
    "incarnez joue jouer jouera jouerez jouez play playing portray persona ingame",
    player="joueur joueuse player participant participante interprete attendee inscrit inscrite "
    "membre member personne person gniste hj hrp irl ooc",
    real="complet full fullname reel reelle vrai vraie veritable real legal civil civile vie life",
    you="ton ta te tu t toi votre vos vous you your",
    npc="pnj npc animation crew",
    group="groupe group faction guilde guild clan equipe team compagnie maison appartenance",
    type="type categorie category participation comme viens venez coming",
    ticket="tarif billet ticket place formule forfait pass",
    status="statut status etat state",
    stats="caracteristique carac characteristic stat statistique attribut attribute repartition "
    "build pem",
    resistances="resistance resistence res resist resis",
    bonus="bonus",
    grapple="lutte grapple",
    hp="pv hp",
    mp="pm mp",
    techniques="technique tech",
    saves="sauvegarde save",
    id="besace",
    # About the real person, or about something else altogether.
    elsewhere=f"{' '.join(PERSONAL)} condition forme activite age ville city description apparence "
    "appearance historique histoire background repas meal ancien ancienne old classe "
    "class race espece peuple metier pronom pronoun note commentaire comment remarque taille "
    "total malus montant prix price utilisateur username",
    filler="a au aux d de des du en et l la le les ou un une par sur contre son sa s se e es euse "
    "ne x quel quelle est sera vas allez dans ce que il elle on ci indique indiquez choisis "
    "choisissez souhaite souhaitez veux voulez score valeur niveau point pts base obligatoire r "
    "facultatif optionnel martiale universelle inscription commande paiement identifiant id the an "
    "of in or and to by vs against what which is are will be do as enter choose please value level "
    "required optional martial universal order payment registration combien mets how should we",
)
_PHRASES = {
    r"\b(first|given) name\b|\bfirst(?= and last)": "prenom",
    r"\b(hors|out of|outside|pas|not)( \w+){0,2} (jeu|game|perso\w*|character|role)\b": "irl",
    r"\b((jou|incarn|interpret)ee?|played) (par|by)\b|^qui (le )?joue (?!t )|^who plays": "irl ",
    r"\bplayer character\b": "character",
    r"\bcomment (?=\w)|\b(qui|who) (?!(es|etes|are|sera|will|do|vas|allez|jou|incar))": " ",
    r"\bnom de famille\b|\b(last|family) name\b": "surname",
}
_BONUSES = ("grapple", "hp", "mp", "techniques", "saves")
_LONG_WORDS = [word for word in SCORE_WORDS if len(word) > 4]
# Forms add instructions after the question. "Joueur - Régime" is too short to be one.
_INSTRUCTIONS = re.compile(r"\((?:[^\s)]+ ){3}[^)]*\)|(?:[\n?]|(?::| [-–—])(?=(?: \S+){4}))[\s\S]*")


@dataclass(frozen=True)
class Guess:
    target: str  # or "bare_name" and "character_last_name", which other columns settle
    doubt: int = 0
    order: tuple[str, ...] = ()  # of the scores that share a cell


def ideas(text: str) -> list[str]:
    """The idea of each word that matters, and "?" for an unknown one."""
    plain = " ".join(words(re.sub("(?<=[a-z])(?=[A-Z][a-z])", " ", text[:300])))
    for phrase, meaning in _PHRASES.items():
        plain = re.sub(phrase, meaning, plain)
    found = (_IDEAS.get(w) or _IDEAS.get(w.rstrip("s"), "?") for w in re.findall(r"[^\d ]+", plain))
    return [idea for idea in found if idea != "filler"]


def _naming(found: list[str], doubt: int) -> Guess | None:
    """Whose name a column holds, and which part of it."""
    owners = [i.replace("npc", "character") for i in found if i in ("character", "npc", "player")]
    parts = {"name", "first", "last", "alias"} & set(found)
    doubt += (len(set(owners)) > 1) + ("alias" in parts) + (doubt if not parts else 0)
    if owners[:1] == ["character"]:
        part = "character_first_name" if parts == {"first"} else "name"
        return Guess("character_last_name" if parts == {"last"} else part, doubt)
    if not owners and parts <= {"alias"}:
        return None
    if parts in ({"first"}, {"last"}):
        return Guess(f"{parts.pop()}_name", doubt)
    real = owners or len(parts) > 1 or "real" in found or "you" in found
    return Guess("player" if real else "bare_name", doubt)


def _meaning(text: str) -> Guess | None:
    spelled, found = [word for word in words(text) if not word.isdigit()], ideas(text)
    if len(spelled) == 1 and spelled[0] in INITIALS:
        return Guess(INITIALS[spelled[0]])
    if sorted(spelled[-3:]) == sorted(INITIALS):
        return Guess("stats", order=tuple(INITIALS[letter] for letter in spelled[-3:]))
    doubt, known = found.count("?"), set(found) - {"?", "you"}
    if "elsewhere" in known:  # "Nom et classe du personnage" may still be a name
        return Guess("name", doubt + 3) if found[0] == "name" and "character" in known else None
    if "bonus" in known:
        return next((Guess(f"{each}_bonus", doubt) for each in _BONUSES if each in known), None)
    scores = tuple(dict.fromkeys(idea for idea in found if idea in (*CHARACTERISTICS, *DANGERS)))
    if len(scores) == 1:
        # "Poisons" may count flasks, and "End" may be a day.
        return Guess(scores[0], doubt + (spelled == ["poisons"] or text.strip().lower() == "end"))
    for target, fields in COMBINED.items():
        if set(scores) <= set(fields) and (scores or target in known):
            return Guess(target, doubt, scores)
    named = known & {"name", "first", "last", "alias"}
    # "Nom du groupe du personnage" names a group, and "Nom du membre du groupe" does not.
    subject = [idea for idea in found if idea in ("character", "player", "group")][:1]
    for target in ("id", *subject) if named else ("id", "group", "ticket", "status", "type"):
        if target in known - {"character", "player"}:
            return Guess(target, doubt)
    if "npc" in known and not named:
        return Guess("npc" if known == {"npc"} else "type", doubt)
    return _naming(found, doubt + len(known & {"group", "ticket", "status", "type", *_BONUSES}))


def guess_header(title: str, *, respell: bool = True) -> Guess | None:
    title = title[:300]
    # In a form's grid, the brackets name the line that this column answers.
    if line := re.search(r"(?:\[([^\]]*)\]|› (.*))\s*$", title):
        guess = guess_header(part := line[1] or line[2] or "", respell=respell)
        if guess and not guess.target.endswith("_name") and not {"name", "real"} <= {*ideas(part)}:
            return replace(guess, doubt=guess.doubt + ("elsewhere" in ideas(title)))
    if guess := _meaning(_INSTRUCTIONS.sub(" ", title.strip())):
        whole = _meaning(title)  # the instructions may give the order of the scores
        same = whole and whole.target == guess.target
        return replace(guess, order=whole.order) if whole and same else guess
    if respell:
        close = ((get_close_matches(w, _LONG_WORDS, 1, 0.8) or [w])[0] for w in words(title))
        guess = _meaning(" ".join(close))
    return guess and replace(guess, doubt=guess.doubt + 1)


def target_of(title: str) -> str | None:
    """What a header names, if there is little doubt."""
    sentence = title.endswith(".") and title.count(" ") > 2
    guess = None if sentence or title.isdigit() else guess_header(title, respell=False)
    return guess.target if guess and guess.doubt < 3 else None
