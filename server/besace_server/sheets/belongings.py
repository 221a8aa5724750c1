"""Finds and reads a roster's columns of known entries, description and counters."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from besace_rules.fields import LONGEST
from besace_rules.grimoire import Definition, Grimoire

from .cells import check, means_nothing
from .grid import Row, prose, tidy, words
from .grimoire.cells import QUOTED, read_size
from .grimoire.columns import name_key
from .headers import guess_header
from .problems import RosterError
from .terms import Language, term

_FILLER = set(words("de du des d et ou le la les ton ta tes votre vos of the and or your s"))
_FILLER |= set(words("personnage perso character liste list connu connue known martial martiale"))
_FILLER |= set(words("connus connues martiales choisis choisies"))
_HEADERS = {
    "about": {"description"},
    "knows": set(
        words(
            "sort sorts capacité capacités compétence compétences technique techniques talent "
            "talents pouvoir pouvoirs prière prières entrées grimoire spell spells ability "
            "abilities skill skills power powers prayers entries"
        )
    ),
}
_COUNTER = re.compile(r"(?i)^(?:compteur|counter)\b\W*")
_MAXIMUM = re.compile(r"(?i)\s*(?:\(.*\)|\bmax(?:imum|\.)?)$")


@dataclass
class Given:
    """What a row says, by the field of a `put`: whether an entry is known, a size, a text."""

    values: dict[str, bool | int | str | None] = field(default_factory=dict)
    titles: dict[str, str] = field(default_factory=dict)  # the header over each known entry
    unknown: list[str] = field(default_factory=list)  # names that the grimoire lacks


class Names:
    """A game's entries and counters, as a roster names them."""

    def __init__(self, grimoire: Grimoire) -> None:
        self.grimoire = grimoire
        self.entries = {name_key(each["name"]): each for each in reversed(grimoire.entries)}
        self.counters = {name_key(each["name"]): each for each in reversed(grimoire.counters)}

    def counter(self, title: str) -> Definition | None:
        bare = _COUNTER.sub("", title := tidy(title[:300]))
        keys = map(name_key, (title, bare, _MAXIMUM.sub("", bare)))
        return next((self.counters[key] for key in keys if key in self.counters), None)

    def target(self, title: str) -> str | None:
        """A counter named like another column, such as "Poison", is headed "Compteur Poison"."""
        guess = guess_header(title)
        found = {w for w in words(re.sub(r"\(.*", "", title[:300])) if not w.isdigit()} - _FILLER
        other = next((target for target, own in _HEADERS.items() if found and found <= own), None)
        free = _COUNTER.match(title) or not (other or (guess and not guess.doubt))
        return "counter" if free and self.counter(title) else other

    def header(self, counter: Definition, taken: list[str], language: Language) -> str:
        name = tidy(counter["name"])
        clear = self.target(name) == "counter" and name_key(name) not in map(name_key, taken)
        return name if clear else f"{term('counter', language)} {name}"

    def claim(self, header: Row, rows: list[Row]) -> dict[int, str]:
        """By column, those that are of the grimoire. "Techniques" over figures is not one."""
        claimed = {index: self.target(title) for index, title in header.cells.items()}

        def lists_names(index: int) -> bool:
            cells = [row.cells[index] for row in rows if index in row.cells]
            return bool(self.entries) and not (cells and all(c.strip().isdigit() for c in cells))

        # "Compteur Sur place" settles that "Sur place" is not that counter.
        owners = {
            counter["id"]: index
            for index, title in sorted(
                header.cells.items(), key=lambda c: bool(_COUNTER.match(c[1]))
            )
            if claimed[index] == "counter" and (counter := self.counter(title))
        }
        claimed = {i: t for i, t in claimed.items() if t != "counter" or i in owners.values()}
        return {i: t for i, t in claimed.items() if t and (t != "knows" or lists_names(i))}

    def _listed(self, cell: str) -> list[Definition | str]:
        """The entries that a cell names. A name may itself hold a comma, or an "et"."""
        parts = [p for p in re.findall(rf"(?:{QUOTED}|[^,;\n|•])+", cell) if tidy(p).strip("-. ")]
        found: list[Definition | str] = []
        while parts:
            joins = ((n, self.entries.get(name_key(" ".join(parts[:n])))) for n in (1, 2, 3))
            count, entry = next((each for each in joins if each[1]), (1, None))
            halves = re.split(r"/| (?:et|and|&|\+|-) ", parts[0])
            if entry or not halves[1:]:
                found.append(entry or tidy(parts[0]))
            else:
                found += (self.entries.get(name_key(half)) or tidy(half) for half in halves)
            del parts[:count]
        return found

    def read(self, given: Given, target: str, title: str, cell: str) -> list[str]:
        """Adds a cell, which may be blank, to what a row gives. Returns the names not found."""
        check(cell, dates=target == "counter")
        if len(cell := "" if means_nothing(cell) else prose(cell)) > LONGEST["text"]:
            raise RosterError("too_long", high=LONGEST["text"])
        if target == "about":
            given.values["about"] = f"{given.values.get('about', '')}\n\n{cell}".strip()
        elif target == "counter" and (counter := self.counter(title)):
            given.values[f"counter.{counter['id']}"] = read_size(cell) if cell else None
        elif target == "knows":
            listed = self._listed(cell)
            known: Mapping[str, str] = {
                f"knows.{each['id']}": title for each in listed if not isinstance(each, str)
            }
            given.values |= dict.fromkeys(known, True)
            given.titles |= known
            given.unknown += (
                unknown := [each for each in listed if isinstance(each, str) and each]
            )
            return unknown
        return []
