"""Reads the rows under the header into entries, counters and rules, over those that a game has."""

from dataclasses import dataclass, field, replace

from besace_rules import Danger, Outcome
from besace_rules.effects import effect_of
from besace_rules.fields import LONGEST

from ...changes.making import new_id
from ..cells import means_nothing, yes_or_no
from ..grid import Row, letter, spelling, tidy, words
from ..problems import Problem, RosterError
from ..reader import Found
from .book import HOUSE_NAMES, HOUSE_RULES, Book, Item, Values
from .cells import FAMILIES, read_cell
from .columns import KEYS, name_key

_ID_LENGTH = 8  # the shortest, since an offer has few bytes
_LONGEST = dict.fromkeys(("name", "category", "call"), LONGEST["name"])
_LONGEST |= dict.fromkeys(("description", "revelation"), LONGEST["remark"])
_LONGEST |= {"nature": LONGEST["text"]}


@dataclass
class Reading:
    """One row, and what the game had under its name."""

    line: int
    family: str
    old: Item | None
    new: Item | None = None  # None if it has problems
    problems: list[Problem] = field(default_factory=list)
    notices: list[Problem] = field(default_factory=list)


def _key(family: str, name: str) -> tuple[str, str]:
    key = name_key(name)
    return family, HOUSE_RULES if family == "rule" and key in HOUSE_NAMES else key


def _says_no(cell: str) -> bool:
    return means_nothing(cell) or yes_or_no(cell) is False


def _with_defaults(family: str, values: Values) -> Values:
    given = {key: value for key, value in values.items() if value is not None}
    if family == "counter":
        return {"refill": "never", "referee_only": False} | given
    if "danger" not in given:
        return {key: value for key, value in given.items() if value and key != "save"}
    lethal = effect_of(Danger(given["danger"]), Outcome.FAILURE).lethal
    return {"lethal": lethal, "save": True, "secret": bool(given.get("nature"))} | given


def _fault(values: Values) -> tuple[str, str] | None:
    """The key and the cause of what no entry may be."""
    if not values.get("lethal"):
        return None
    if "danger" not in values:
        return "lethal", "lethal_without_danger"
    endless = "length" in values and not values["length"]["amount"]
    return ("length", "endless_death") if endless else None


class Reader:
    def __init__(self, table: Found, columns: dict[str, int], book: Book) -> None:
        self.table, self.columns = table, columns
        self.known = {_key(i.family, i.values["name"]): i for i in reversed(book.items)}
        self.counters = {name_key(name): each for each, name in book.counters.items()}
        self.lines: dict[tuple[str, str], int] = {}

    def cell(self, row: Row, key: str) -> str:
        return row.cells.get(self.columns.get(key, -1), "")

    def place(self, problem: Problem, row: Row, key: str) -> Problem:
        index = self.columns.get(key, self.columns["name"])
        title = tidy(self.table.header.cells[index])
        return replace(problem, line=row.line, column=letter(index), title=title)

    def family(self, row: Row) -> str:
        if category := tidy(self.cell(row, "category")):
            return "entry" if category[0] == "«" else FAMILIES.get(spelling(category), "entry")
        name = self.cell(row, "name")
        if found := [f for f in ("entry", "counter", "rule") if _key(f, name) in self.known]:
            return found[0]
        return "entry"

    def values(self, row: Row, reading: Reading) -> Values:
        """A blank cell clears its field, and a missing column leaves it alone."""
        values, family = dict(reading.old.values if reading.old else {}), reading.family
        for key in self.columns:
            cell = self.cell(row, key)
            if key in KEYS[family]:
                longest = (
                    LONGEST["text"] if family == "rule" and key != "name" else _LONGEST.get(key)
                )
                try:
                    values[key] = read_cell(key, cell, self.counters, longest) if cell else None
                except RosterError as error:
                    reading.problems.append(self.place(error.problem, row, key))
            elif cell and key != "category" and not _says_no(cell):
                unused = Problem(f"unused_cell-{family}", {"value": cell})
                reading.notices.append(self.place(unused, row, key))
        if spelling(values.get("category") or "") in FAMILIES:
            values["category"] = values["category"].strip("«» ")
        redrawn = reading.old and reading.old.values.get("danger") != values.get("danger")
        if redrawn and "lethal" not in self.columns:
            values["lethal"] = None
        return _with_defaults(family, values)

    def read(self, row: Row, family: str) -> Reading:
        name = self.cell(row, "name")
        key = _key(family, name)
        reading = Reading(row.line, family, self.known.get(key))
        width = self.table.header.width
        if 0 < width <= max(row.cells):
            counts: dict[str, object] = {"value": row.width, "expected": width}
            return replace(reading, problems=[Problem("shifted", counts, line=row.line)])
        values = self.values(row, reading)
        if not tidy(name).strip("-–—"):
            reading.problems.append(self.place(Problem("blank-name"), row, "name"))
        elif not reading.problems and (fault := _fault(values)):
            reading.problems.append(self.place(Problem(fault[1]), row, fault[0]))
        elif key[1] in ("total", "totaux") and not reading.old and not self.cell(row, "category"):
            reading.problems.append(Problem("total-grimoire", {"value": name}, line=row.line))
        elif key in self.lines:
            twin = Problem("same_name", {"value": name, "other": self.lines[key]})
            reading.problems.append(self.place(twin, row, "name"))
        if reading.problems:
            return reading
        fresh = HOUSE_RULES if key[1] == HOUSE_RULES else new_id(_ID_LENGTH)
        reading.new = Item(family, reading.old.id if reading.old else fresh, values)
        if reading.new.id == HOUSE_RULES and reading.old:
            values["name"] = reading.old.values["name"]
        self.lines[key] = row.line
        if family == "counter":
            self.counters[key[1]] = reading.new.id
        if self.columns["name"] in row.struck:
            reading.notices.append(Problem("hidden", {"value": name}, line=row.line))
        return reading

    def read_all(self) -> list[Reading]:
        """In the file's order. Counters are read first, since any row may name one."""
        header = {index: spelling(title) for index, title in self.table.header.cells.items()}
        rows = [
            (self.family(row), row)
            for row in self.table.rows
            if any(words(self.cell(row, key)) for key in self.columns)
            or tidy(self.cell(row, "name")).strip("-–—_=*`")
            if any(spelling(cell) != header.get(index) for index, cell in row.cells.items())
        ]
        rows.sort(key=lambda each: each[0] != "counter")
        return sorted((self.read(row, family) for family, row in rows), key=lambda each: each.line)
