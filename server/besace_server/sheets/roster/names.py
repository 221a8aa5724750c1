"""A game's entries, counters and details, as a roster's headers and cells name them."""

import re
from collections.abc import Iterator, Mapping

from besace_rules.grimoire import Definition, Grimoire
from besace_rules.slots import singular
from besace_rules.spelling import name_key, spelling, tidy, words

from ..cells import DETAIL, STAFF, bare, detail_name, for_staff
from ..layout import SAID, Column
from ..merge import digest
from ..problems import Problem, SheetError
from ..terms import COLUMNS, Language, term
from .headers import guess_header
from .season import is_event_column

_FILLER = set(words("de du des d et ou le la les ton ta tes votre vos of the and or your s"))
_FILLER |= set(words("personnage perso character liste list connu connue known martial martiale"))
_FILLER |= set(words("connus connues martiales choisis choisies"))
_HEADERS = {key: each["also"] for key, each in COLUMNS["roster"].items() if "also" in each}
_COUNTER = re.compile(r"(?i)^(?:compteur|counter)\b\W*")
_MAXIMUM = re.compile(r"(?i)\s*(?:\(.*\)|\bmax(?:imum|\.)?)$")
_QUOTED = r"«[^»]*»|“[^”]*”|\"[^\"]*\""


def _detail(title: str) -> str:
    return f"detail.{digest(spelling(detail_name(title)), 12)}"


class Names:
    def __init__(self, grimoire: Grimoire, details: Mapping[str, str]) -> None:
        """`details` are the names of those that characters have, by field."""
        self.details = details
        self.entries = {name_key(each["name"]): each for each in reversed(grimoire.entries)}
        self.counters = {name_key(each["name"]): each for each in reversed(grimoire.counters)}
        self.defined = {f"knows.{each['id']}": each for each in grimoire.entries}
        self.items = {singular(each["name"]): each for each in grimoire.entries if "item" in each}
        self.defined |= {f"items.{each['id']}": each for each in self.items.values()}
        self.defined |= {f"counter.{each['id']}": each for each in grimoire.counters}

    def counter(self, title: str) -> Definition | None:
        short = _COUNTER.sub("", title)
        keys = map(name_key, (title, short, _MAXIMUM.sub("", short)))
        named = next((self.counters[key] for key in keys if key in self.counters), None)
        return named or (self.defined.get(title) if title.startswith("counter.") else None)

    def target(self, title: str) -> str | None:
        """A counter named like another column, such as "Poison", is headed "Compteur Poison"."""
        if DETAIL.fullmatch(title) or _detail(title) in self.details:
            return "detail"
        guess, said = guess_header(title), STAFF.sub("", bare(re.sub(r"\(.*", "", title))).split()
        found = {word for word in said if not word.isdigit()} - _FILLER
        other = next((t for t, own in _HEADERS.items() if found and found <= {*words(own)}), None)
        free = _COUNTER.match(title) or not (other or (guess and not guess.doubt))
        return "counter" if free and self.counter(title) else other

    def header(self, counter: Definition, taken: list[str], language: Language) -> str:
        name = tidy(counter["name"])
        clear = self.target(name) == "counter" and name_key(name) not in map(name_key, taken)
        return name if clear and not for_staff(name) else f"{term('counter', language)} {name}"

    def claim(self, columns: list[Column]) -> Iterator[Problem]:
        """Takes the columns that name these, and asks about those that are marked for the staff."""
        taken = set()
        # "Compteur Sur place" settles that "Sur place" is not that counter.
        for column in sorted(columns, key=lambda c: (c.doubt != SAID, not _COUNTER.match(c.title))):
            said, title = column.doubt == SAID, column.title
            if not said and is_event_column(title):
                column.doubt, column.target = SAID, None
                continue
            target, field = column.target if said else self.target(title), ""
            if target == "counter" or (target and target not in COLUMNS["roster"]):
                if counter := self.counter(title if target == "counter" else target):
                    target, field = "counter", f"counter.{counter['id']}"
                elif target == "counter":
                    raise SheetError("no_such_counter", value=title)
            field = _detail(title) if target == "detail" else field
            # "Techniques" over figures lists no entries.
            figures = column.cells and all(cell.strip().isdigit() for cell in column.cells)
            unfit = target in ("knows", "items") and (figures or not self.entries)
            if not said and (not target or field in taken or unfit):
                continue
            column.doubt = SAID
            if (
                target
                and not said
                and target != "detail"
                and for_staff(title)
                and not _COUNTER.match(title)
            ):
                yield column.ask("staff_column", target)
            else:
                column.target, column.of = target, field
                taken |= {field} - {""}

    def listed(self, cell: str) -> Iterator[Definition | str]:
        """The entries that a cell names. A name may itself hold a comma, or an "et"."""
        parts = [p for p in re.findall(rf"(?:{_QUOTED}|[^,;\n|•])+", cell) if tidy(p).strip("-. ")]
        while parts:
            joins = ((n, self.entries.get(name_key(" ".join(parts[:n])))) for n in (1, 2, 3))
            count, entry = next((each for each in joins if each[1]), (1, None))
            halves = [""] if entry else re.split(r"/| (?:et|and|&|\+|-) ", parts[0])
            yield from filter(
                None, (entry or self.entries.get(name_key(h)) or tidy(h) for h in halves)
            )
            del parts[:count]

    def counted(self, cell: str) -> Iterator[tuple[Definition | str, int]]:
        """The items that a cell names, each with its number: "2 Sauge", "Écus x14", "Corde"."""
        for part in map(tidy, re.findall(rf"(?:{_QUOTED}|[^,;\n|•])+", cell)):
            found = re.fullmatch(r"(\d{1,9}) ?[x×]? (.+)|(.+?) ?[x×(:] ?(\d{1,9})\)?", part)
            if item := self.items.get(singular(part)):
                yield item, 1
            elif found and (item := self.items.get(singular(found[2] or found[3]))):
                yield item, int(found[1] or found[4])
            elif part.strip("-. "):
                yield part, 0
