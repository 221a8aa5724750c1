"""Reads one cell of a grimoire as people type it. Whatever could mean two things raises."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any

from besace_rules.characteristics import POOLS
from besace_rules.fields import AMOUNT, ENTRY, LENGTH, SIZE

from ..cells import check, means_nothing, unscientific, yes_or_no
from ..grid import prose, spelling, tidy, words
from ..headers import DANGERS, SCORE_WORDS
from ..problems import RosterError
from .columns import name_key

Counters = Mapping[str, str]  # ids, by the `name_key` of their names


def _by_spelling(**spellings: str) -> dict[str, str]:
    return {spelling(s): meaning for meaning, each in spellings.items() for s in each.split(",")}


_DANGERS = {word: danger for word, danger in SCORE_WORDS.items() if danger in DANGERS}
UNITS = _by_spelling(
    hp="pv, hp, point de vie, points de vie",
    mp="pm, mp, point de magie, points de magie",
    techniques="technique, techniques",
    saves="sauvegarde, sauvegardes, save, saves",
    grapple="lutte, grapple",
    enchantment="enchantement, enchantment",
    hemorrhage="hémorragie, hemorrhage",
    curse="malédiction, curse",
    poison="poison",
)
# A counter of the same name comes before these.
_OTHER_UNITS = _DANGERS | _by_spelling(
    hp="pvs, pdv, vie, hit point, hit points, health",
    mp="pms, magie, mana, magic, magic point, magic points",
    techniques="tech, technique martiale, techniques martiales, martial technique",
    saves="sauvegarde universelle, sauvegardes universelles, universal save",
)
_CHOICES = {
    "target": _by_spelling(
        self="soi, soi-même, sur soi, moi, personnel, personnelle, lanceur, self, oneself, caster",
        other="autre, autres, un autre, autrui, sur autrui, allié, ennemi, adversaire, cible, "
        "other, others, another, ally, enemy, target",
    ),
    "refill": _by_spelling(
        never="jamais, non, never, no",
        daily="jour, chaque jour, par jour, tous les jours, quotidien, quotidienne, journalier, "
        "journalière, day, daily, each day, every day, per day",
        event="événement, chaque événement, à chaque événement, par événement, GN, chaque GN, "
        "par GN, event, each event, every event, per event",
    ),
    "danger": _DANGERS | {"haemorrhage": "hemorrhage"},
}
FAMILIES = _by_spelling(
    counter="compteur, compteurs, counter, counters", rule="règle, règles, rule, rules"
)
_MS = {"second": 1000, "minute": 60_000, "hour": 3_600_000, "day": 86_400_000}
_TIME_UNITS = _by_spelling(
    second="s, sec, secs, seconde, secondes, second, seconds",
    minute="m, mn, min, mins, minute, minutes",
    hour="h, hr, hrs, heure, heures, hour, hours",
    day="j, d, jour, jours, journée, day, days",
    turns="t, tour, tours, turn, turns, round, rounds",
)
_ENDLESS = _by_spelling(
    permanent="permanent, permanente, définitif, définitive, illimité, illimitée, forever",
    unknown="inconnu, inconnue, indéterminée, unknown, ?",
)
_AT_ONCE = re.compile(r"instant\w*|immediat\w*|0")
_FREE = re.compile(r"gratuite?|free|rien|0")
_SPELLED = {"un": 1, "une": 1, "a": 1, "an": 1, "one": 1, "deux": 2, "two": 2, "trois": 3}
_SPELLED |= {"three": 3, "quatre": 4, "four": 4, "cinq": 5, "five": 5, "dix": 10, "ten": 10}
_FILLER = re.compile(
    r"^(?:(?:x|en|de|d|du|a|la|au|aux|contre|to|of|against|points?|pts?|resistances?) )+"
    r"|(?: (?:points?|resistance))+$"
)
QUOTED = r"«[^»]*»|“[^”]*”|\"[^\"]*\""
_NUMBER_FIRST = re.compile(r"(?P<sign>[+-]?) ?(?P<amount>\d{1,9})(?P<unit>\D.*)")
_NUMBER_LAST = re.compile(r"(?P<unit>.*?[^\d +-]) ?\(?(?P<sign>[+-]?) ?(?P<amount>\d{1,9})\)?")
_LONGEST_CELL = 2000


def _plain(cell: str) -> str:
    text = re.sub("[−–—‐‑]", "-", unicodedata.normalize("NFKC", tidy(cell))).lower()
    # A spreadsheet wants one of these before a sign.
    text = re.sub(r"^['=] ?(?=[+-])", "", text).rstrip(". ")
    return re.sub(r"^[^\W\d]+(?= )", lambda word: str(_SPELLED.get(word[0], word[0])), text)


def _within(cell: str, value: int, low: int, high: int) -> int:
    if not low <= value <= high:
        raise RosterError("out_of_range", value=cell, low=low, high=high)
    return value


def read_size(cell: str) -> int:
    """A counter's maximum, or its starting value."""
    check(cell)
    text = unscientific(_plain(cell[:300]).replace(" ", ""))
    found = re.fullmatch(r"([+-]?\d{1,9})(?:[.,]0{1,2})?", text)
    if not found:
        raise RosterError("not_a_number", value=cell)
    return _within(cell, int(found[1]), SIZE["min"], SIZE["max"])


def _length(cell: str) -> dict[str, Any] | None:
    if unit := _ENDLESS.get(spelling(cell)):
        return {"unit": unit, "amount": 0}
    if _AT_ONCE.fullmatch(spelling(cell)):
        return None
    text = re.sub(r"^(1 )?demi.heure$|^half an hour$", "30 min", _plain(cell))
    text = re.sub(r"^(\d+):(\d\d):(\d\d)$", r"\1 h \2 min \3 s", text)
    text = re.sub(r"(?<=\d) ?['’′]", " min", re.sub(r" (et|and) |\(s\)", " ", text))
    part = r"(\d{1,9}(?:[.,]\d{1,2})?) ?([^\W\d]+|$)[., ]*"
    amounts: dict[str, Fraction] = {}
    # "1 h 30" and "2 min 30" leave their last unit out.
    implied = {"hour": "minute", "minute": "second"}
    for number, word in re.findall(part, text):
        unit = _TIME_UNITS.get(spelling(word)) if word else implied.get(unit or "")
        if not unit or unit in amounts:
            raise RosterError("not_a_length", value=cell)
        amounts[unit] = Fraction(number.replace(",", "."))
    total = sum(amount * _MS.get(unit, 1) for unit, amount in amounts.items())
    mixed = "turns" in amounts and len(amounts) > 1
    if re.sub(part, "", text) or mixed or total % 1 or not amounts:
        raise RosterError("not_a_length", value=cell)
    if total > (100_000 if "turns" in amounts else LENGTH["fields"]["amount"]["max"]):
        raise RosterError("not_a_length-long", value=cell)
    return (
        {"unit": "turns" if "turns" in amounts else "ms", "amount": int(total)} if total else None
    )


def _unit(text: str, counters: Counters, *, cost: bool) -> dict[str, str] | None:
    quoted = re.search(QUOTED, text)
    for key in (name_key(text), name_key(_FILLER.sub("", " ".join(words(text))))):
        own = UNITS.get(key)
        if own and not quoted and (own in POOLS or not cost):
            return {"of": own}
        if counter := counters.get(key) or counters.get(key + "s") or counters.get(key.rstrip("s")):
            return {"of": "counter", "counter": counter}
        if (own := _OTHER_UNITS.get(key)) and (own in POOLS or not cost):
            return {"of": own}
    return None


def _terms(
    text: str, counters: Counters, *, cost: bool
) -> Iterator[tuple[dict[str, str], str, int]]:
    """Each amount in a cell: what it is of, its sign and its number."""
    for typed in re.findall(rf"(?:{QUOTED}|\d[.,]\d|[^,;/\n])+", text):
        part = _plain(typed)
        forms = [found for form in (_NUMBER_FIRST, _NUMBER_LAST) if (found := form.fullmatch(part))]
        known = [(_unit(found["unit"], counters, cost=cost), found) for found in forms]
        if term := next(((unit, f["sign"], int(f["amount"])) for unit, f in known if unit), None):
            yield term
        elif (split := re.split(_joiner(part, cost=cost), part))[1:]:
            yield from _terms(";".join(split), counters, cost=cost)
        elif forms and not re.search(r"\d", unit := forms[0]["unit"].strip(" :")):
            name = re.search(re.escape(unit), typed, re.IGNORECASE)
            raise RosterError("unknown_unit" + "-cost" * cost, value=name[0] if name else unit)
        elif part:
            raise RosterError("not_a_cost" if cost else "not_an_effect", value=typed)


def _joiner(text: str, *, cost: bool) -> str:
    """What parts two amounts with no comma between them."""
    if re.search(" (?:et|and|&) ", text):
        return " (?:et|and|&) "
    if cost:
        return r"(?<=\w) ?\+ ?"
    return r"(?<=[^\W\d]) (?=[+-] ?\d)" if text.startswith(("+", "-")) else r"(?<=\d) (?=[^\W\d])"


def _amounts(key: str, cell: str, counters: Counters) -> list[dict[str, Any]] | None:
    cost, found = key == "costs", []
    if _FREE.fullmatch(spelling(cell)):
        return None
    for unit, sign, amount in _terms(cell, counters, cost=cost):
        if amount and sign == ("+" if cost else ""):
            raise RosterError("not_a_cost" if cost else "no_sign", value=cell)
        if _within(cell, amount, 0, AMOUNT["max"]):
            found.append(unit | ({"amount": amount} if cost else {"by": int(f"{sign}{amount}")}))
    if len(found) > (most := ENTRY["fields"][key]["max"]):
        raise RosterError("too_many_amounts", high=most)
    return found or None


def read_cell(key: str, cell: str, counters: Counters, longest: int | None) -> Any:
    """None stands for a blank. A text is a cell that has a `longest`."""
    if longest:
        check(cell, dates=False)
        text = prose(cell) if key in ("description", "revelation", "nature") else tidy(cell)
        if len(text) > longest:
            raise RosterError("too_long", high=longest)
        return text if text.strip("-–—") else None
    if len(cell) > _LONGEST_CELL:
        raise RosterError("too_long", high=_LONGEST_CELL)
    check(cell, dates=key != "length")
    if means_nothing(cell):
        return None
    if key in ("costs", "modifiers"):
        return _amounts(key, cell, counters)
    if key in ("length", "max"):
        return _length(cell) if key == "length" else read_size(cell)
    value = _CHOICES[key].get(spelling(cell)) if key in _CHOICES else yes_or_no(cell)
    if value is None and not (key == "danger" and yes_or_no(cell) is False):
        raise RosterError(f"not_a_choice-{key if key in _CHOICES else 'flag'}", value=cell)
    return value
