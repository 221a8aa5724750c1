"""Reads the rows under a header into cells by key. What might be private starts private."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from besace_rules import clauses
from besace_rules.fields import LONGEST
from besace_rules.spelling import spelling, tidy, words

from ..cells import STAFF, bare, check, for_staff, is_private, means_nothing, yes_or_no
from ..grid import DateCell, Row
from ..layout import Block, Column
from ..plan import Line
from ..problems import Problem, SheetError
from ..roster.headers import DANGERS, SCORE_WORDS
from .book import PROSE, Item

TEXTS = dict.fromkeys(("name", "category", "call"), LONGEST["name"])
TEXTS |= {
    "description": LONGEST["text"],
    "nature": LONGEST["text"],
    "revelation": LONGEST["remark"],
}
_AROUND_STAFF = {*words("note notes info effet effect pour for le la les l du des aux a the to")}
_AROUND_STAFF |= {*words("réservé réservée connu seulement uniquement only joueurs players")}
_SECTION = re.compile(
    r"(voie|magie|ecole|chapitre|cercle|domaine|niveau|rang|liste|section|path|school|chapter|level|tier"
    r"|sorts|competences|objets|compteurs|regles|potions|spells|skills|items|counters|rules)\b"
)
# "Un anneau. (MJ : il est maudit.)"
_ASIDE = re.compile(r"(?:^|(?<=[\n.!?(\[/–—-]))\s{0,4}[(\[]?([^\W\d][\w ']{1,24}?) ?[:\]]")


@dataclass
class Reading(Line):
    family: str = ""
    columns: dict[str, Column] = field(default_factory=dict)  # by key, the one that gave the cell
    strays: list[str] = field(default_factory=list)  # its short cells in other columns
    titles: list[str] = field(default_factory=list)  # of its sheet and of its section
    old: Item | None = None
    current: dict[str, str] = field(default_factory=dict)  # the cells of `old`
    memory: dict[str, str] = field(default_factory=dict)  # their traces at the last import
    new: Item = field(init=False)  # as the file would have it

    def place(self, cause: str, key: str, **details: object) -> Problem:
        problem = Problem(cause, {"value": self.text(key), **details})
        return self.columns.get(key, self.columns["name"]).place(problem, self.line)


def says_no(cell: str) -> bool:
    return means_nothing(cell) or yes_or_no(cell) is False


def _add_cell(row: Reading, column: Column, cell: str) -> None:
    key = (
        f"{column.target}:{column.of}"
        if column.target in ("detail", "shown")
        else str(column.target)
    )
    if key == "secret" and cell and not says_no(cell) and not yes_or_no(cell):
        key = "visible" if STAFF.fullmatch(bare(cell)) else "nature"
    if key == "hidden" and means_nothing(cell):
        cell = ""
    elif key == "visible" and not cell and column.cells and yes_or_no(column.cells[0]):
        cell = "non"  # the others are ticked
    row.columns[key] = column if cell else row.columns.get(key, column)
    try:
        if key == "length" and isinstance(cell, DateCell):
            raise SheetError("date-length", value=cell)
        check(cell, dates=key not in TEXTS and ":" not in key)
    except SheetError as error:
        row.problems.append(column.place(error.problem, row.line))
    if key in clauses.KEYS and says_no(cell) and not cell.strip().isdigit():
        cell = ""
    elif key in clauses.KEYS and column.of and re.fullmatch(r"\d+([.,]\d+)?", cell.strip()):
        cell = f"{cell} {column.of}" if cell.strip() != "0" or key == "price" else ""
    row.cells[key] = ("\n\n" if key in PROSE else ", ").join(filter(None, (row.text(key), cell)))


def read_danger(cell: str) -> str | None:
    danger = SCORE_WORDS.get(bare(cell)) or SCORE_WORDS.get(bare(cell).rstrip("s"))
    return danger if danger in DANGERS else None


def _names_staff(text: str) -> bool:
    """Whether a few words say "for the staff" and nothing else: "Note MJ", "orgas seulement"."""
    return for_staff(text) and {*STAFF.sub("", bare(text)).split()} <= _AROUND_STAFF


def keep_secrets(row: Reading, *, hidden: bool) -> None:
    """Follows any sign that a row, or a part of its text, is for the staff. Caché may say no."""
    cells, visible = row.cells, row.cells.pop("visible", "")
    for key in ("description", "modifiers") if row.family != "counter" else ():
        if aside := next((m for m in _ASIDE.finditer(row.text(key)) if _names_staff(m[1])), None):
            public, secret = cells[key][: aside.start()], cells[key][aside.start() :].strip()
            cells |= {key: public.rstrip("([/–—- "), "nature": f"{row.text('nature')}\n\n{secret}"}
            row.notices.append(row.place("staff_column-aside", key, value=aside[1]))
    if len(effect := row.text("modifiers")) > LONGEST["remark"]:
        cells |= {"modifiers": "", "description": f"{row.text('description')}\n\n{effect}"}
        row.notices.append(row.place("long_effect", "modifiers"))
    danger = read_danger(str(((row.old.values if row.old else {}) | cells).get("danger")))
    reasons = (
        hidden or is_private(row.text("name"), row.text("category"), *row.titles),
        visible and (yes_or_no(visible) is False or for_staff(visible)),
        yes_or_no(row.text("secret")) and not (danger and row.family == "entry"),
        yes_or_no(row.text("referee_only")) and row.family != "counter",
        any(map(_names_staff, row.strays)),
    )
    if row.family != "counter" and any(reasons) and not row.text("hidden"):
        cells |= {"hidden": "oui"} | ({"referee_only": ""} if reasons[3] else {})
        row.notices.append(row.remark("made_hidden"))
    elif row.family == "counter" and (any(reasons[1:3]) or not says_no(row.text("hidden") or "-")):
        row.problems.append(row.remark("cannot_hide"))
    elif yes_or_no(row.text("secret")) and "hidden" not in cells:
        row.notices.append(row.remark("secret_effect"))


def _headings(rows: list[Row], name: Column) -> dict[int, str]:
    """By line, the rows of one cell that are a section's title, and no entry with only a name."""
    sure, plain, apart = {}, {}, {}
    for at, row in enumerate(rows):
        full = next((each for each in rows[at + 1 : at + 3] if len(each.cells) > 1), None)
        text = tidy(row.cells[min(row.cells)][:300])
        if not full or len({*row.cells.values()}) > 1 or not words(text) or text[120:]:
            continue
        shouted = text.isupper() and not full.cells.get(name.index, "").isupper()
        dressed = re.search(r"^[-–—=*#>]|[:=*—–-]$", text) or _SECTION.match(bare(text))
        if shouted or dressed or (is_private("", text) and not is_private(text)):
            sure[row.line] = text
        elif full is rows[at + 1] and min(row.cells) <= name.index:
            plain[row.line] = text
            if name.index not in row.cells or (at and rows[at - 1].line < row.line - 1):
                apart[row.line] = text
    return sure or (plain if len(plain) > 1 and rows[0].line in plain else apart)


def read_rows(block: Block, following: list[Row]) -> Iterator[Reading]:
    """Each row that says something. `following` holds the next header, if there is one."""
    columns = [column for column in block.columns if column.target]
    others = [c.index for c in block.columns if c.target in (None, "detail", "shown")]
    name = next(column for column in columns if column.target == "name")
    headings, width = _headings(block.rows + following, name), block.header.width
    for row in block.rows:
        reading = Reading(row.line)
        reading.strays = [cell for i in others if 0 < len(cell := row.cells.get(i, "")) < 60]
        for column in columns:
            _add_cell(reading, column, row.cells.get(column.index, ""))
        if title := headings.get(row.line):
            reading.cells = dict.fromkeys(reading.cells, "") | {"name": title}
            reading.held = reading.remark("heading")
        elif 0 < width <= max(row.cells):
            counts: dict[str, object] = {"value": row.width, "expected": width}
            reading.problems = [Problem("shifted", counts, line=row.line)]
        elif not (named := tidy(reading.text("name")).strip("-–—_=*`")):
            if not any(map(words, reading.cells.values())):
                continue
            reading.problems.append(reading.place("blank-name", "name"))
        elif spelling(named) in ("total", "totaux") and not reading.text("category"):
            reading.held = reading.remark("total")
        if name.index in row.struck:
            reading.notices.append(reading.remark("hidden"))
        yield reading
