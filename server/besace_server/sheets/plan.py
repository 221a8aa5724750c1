"""What an import would do to a game: its lines, what a referee decides of them, and its report."""

import zlib
from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, TypeVar

from besace_rules import Change, fold_game
from besace_rules.spelling import spelling

from ..changes.compression import from_json
from ..storage.log import Log, to_json
from .files import ENCODINGS
from .grid import letter
from .layout import SAID, Column, Corrections, Layout
from .merge import Edit, Ledger, digest
from .problems import Problem, SheetError, short
from .terms import COLUMNS, Language, say

K = TypeVar("K", bound=Hashable)
T = TypeVar("T")
Json = dict[str, Any]

_ONCE = ("as_blank", "assumed_order")  # notices that are given for a whole column
_NO_DOUBT = (*_ONCE, "kept_as_text")


def _packed(changes: list[Change]) -> bytes:
    """A large file's changes would take more memory than a small host has."""
    return zlib.compress(to_json(changes).encode(), 1)


def grouped(pairs: Iterable[tuple[K, T]]) -> dict[K, list[T]]:
    groups = defaultdict(list)
    for key, item in pairs:
        groups[key].append(item)
    return groups


@dataclass
class Line:
    """One row. A key is in `cells` if the file has a column for it."""

    line: int
    cells: dict[str, Any] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    notices: list[Problem] = field(default_factory=list)
    held: Problem | None = None  # why it is left out, unless a referee says otherwise
    choice: str | None = None  # what a referee says: "skip", "add" or an id
    apart: bool = False  # a referee has added it, whatever it looks like
    prefer: str | None = None  # "file" or "app", where both have changed
    action: str = "skip"  # or "add" or "match", once it is planned
    id: str = ""
    edits: list[Edit] = field(default_factory=list)
    about: Json = field(default_factory=dict)  # what the report says of it

    def text(self, name: str) -> str:
        return str(self.cells.get(name) or "")

    def remark(self, cause: str, **details: object) -> Problem:
        return Problem(cause, {"value": self.text("name"), **details}, line=self.line)


class Plan(ABC):
    subject: ClassVar[str]

    @staticmethod
    @abstractmethod
    def guess(title: str) -> str | None:
        """What a header seems to name."""

    @abstractmethod
    def make(self) -> Sequence[Line]:
        """Names the columns, reads the rows, and `write`s what they change."""

    def __init__(
        self, layout: Layout, said: Corrections, log: Log, now: int, language: Language
    ) -> None:
        self.said, self.log, self.now, self.language = said, log, now, language
        # A plan may be made again, and it names the columns as it goes.
        blocks = [replace(b, columns=[*map(replace, b.columns)]) for b in layout.blocks]
        self.layout, self.device = replace(layout, blocks=blocks), f"{self.subject}-import"
        self.columns = [column for block in blocks for column in block.columns]
        self.game = fold_game(changes := log.changes_of(None))
        self.ledger = Ledger(None, changes, self.device, now)
        self._packed: list[bytes] = []
        self.targets = {
            key: say(each["header"], language) for key, each in COLUMNS[self.subject].items()
        }
        self.notices, self.questions, self.absent = [*layout.notices], list[Problem](), list[str]()
        self.refusal: Problem | None = None  # nothing is imported until the columns are corrected
        self._chosen: dict[int, str] = {}
        self.lines = self.make()
        for line in self.lines:
            self._finish(line)
        self._packed.insert(0, _packed(self.ledger.written))

    def write(self, changes: list[Change]) -> None:
        self._packed += [_packed(changes)] if changes else []

    def written(self) -> Iterator[Change]:
        """The game's own changes, then the characters'."""
        for packed in self._packed:
            yield from from_json(zlib.decompress(packed))

    def check_targets(self) -> None:
        for column in self.columns:
            if column.doubt == SAID and column.target not in (None, *self.targets):
                raise SheetError(
                    "no_such_target", value=column.target, known=[*self.targets, "ignore"]
                )

    def choose(
        self, lines: Sequence[Line], keys: Sequence[object], names: Mapping[str, str]
    ) -> None:
        """Gives each line what a referee says of it, now or at an earlier import.

        The game's field `import.<digest of the line's key>` holds "skip", the id that the line was
        matched to, or "add" and the id that it was given.
        """
        ids, seen = grouped((spelling(name), each) for each, name in names.items()), Counter[str]()
        for line, key in zip(lines, map(repr, keys), strict=True):
            seen[key] += 1
            memory = f"import.{digest((key, seen[key]), 16)}"
            choice = before = self.ledger.value(memory) or "auto"
            if (said := self.said.lines.get(line.line, before)) in ("file", "app"):
                line.prefer = said
            elif said in ("skip", "add", "auto", before) or said in names:
                added = said == "add" and before.startswith("add ") and before[4:] in names
                choice = before if added else said
            elif len(found := ids.get(spelling(said), [])) == 1:
                choice = found[0]
            else:
                raise SheetError(f"no_such_character-{self.subject}", value=said)
            self._chosen |= {line.line: memory} if choice != before else {}
            line.apart, choice = choice.split()[:1] == ["add"], choice.removeprefix("add ")
            if choice in ("skip", "add") or choice in names:
                line.choice, line.held = (
                    choice,
                    line.remark("skipped") if choice == "skip" else None,
                )

    def _finish(self, line: Line) -> None:
        line.edits = [edit for edit in line.edits if edit.old != edit.new]
        for edit in (edit for edit in line.edits if edit.conflict):
            cause = "differs" if edit.first else "conflict"
            asked = line.remark(cause, other=edit.label or self.targets[edit.field])
            line.notices.append(asked)
            self.questions += [
                replace(asked, fields=(edit.field,), samples=(edit.old, edit.new))
            ] * edit.first
        if line.line in self._chosen and (line.id or line.choice in ("skip", None)):
            value = f"add {line.id}" if line.choice == "add" else line.choice
            self.ledger.assign("secret", self._chosen[line.line], value, value)

    def describe(self, column: Column) -> Json:
        return {"letter": letter(column.index), "title": column.title, "target": column.target}

    def is_ignored(self, column: Column) -> bool:
        return column.target is None and bool(column.cells)

    def report(self) -> Json:
        """Of an ignored column it holds no cell, but for the samples of a question about it."""
        language, layout = self.language, self.layout
        done = [line for line in self.lines if line.action != "skip"]
        changed = [line for line in done if line.action == "match" and line.edits]
        # A total or a heading is no row that went wrong.
        held = [line.held for line in self.lines if line.held]
        asides = [each for each in held if each.cause in ("total", "heading")]
        problems = [p for line in self.lines for p in ([line.held] if line.held else line.problems)]
        notices = [notice for line in done for notice in line.notices]
        once = {
            (n.column, str(n.details)): replace(n, line=None) for n in notices if n.cause in _ONCE
        }
        notices = [
            *self.notices,
            *(question for question in self.questions if not question.line),
            *(notice for notice in notices if notice.cause not in _ONCE),
            *once.values(),
            *asides,
        ]
        first = layout.blocks[0].columns
        later = {c.title: c for c in self.columns if c.title}.keys() - {c.title for c in first}
        return {
            "added": [{"line": each.line} | each.about for each in done if each.action == "add"],
            "changed": [
                {"line": each.line, **each.about, "edits": [*map(_edit, each.edits)]}
                for each in changed
            ],
            "unchanged": sum(line.action == "match" for line in done) - len(changed),
            "absent": self.absent,
            "problems": [
                p.to_json(language) for p in problems if p.cause not in ("total", "heading")
            ],
            "notices": [notice.to_json(language) for notice in notices],
            "questions": [
                each.to_json(language)
                | {"field": each.fields[0].split(":")[-1], "samples": [*map(short, each.samples)]}
                for each in self.questions
            ],
            "refusal": self.refusal and self.refusal.to_json(language),
            "lines": [
                _line(each)
                for each in self.lines
                if each.id or each.choice or (each.held and not each.problems)
            ],
            "columns": [
                *map(self.describe, first),
                *(
                    {
                        c.title: self.describe(c) | {"letter": c.title}
                        for c in self.columns
                        if c.title in later
                    }.values()
                ),
            ],
            "ignored_columns": [
                c.title or letter(c.index) for c in self.columns if self.is_ignored(c)
            ],
            "targets": [
                {"target": target, "label": label} for target, label in self.targets.items()
            ],
            "sheets": layout.sheets,
            "sheet": layout.grid.name,
            "header_line": layout.blocks[0].header.line,
            "encodings": ENCODINGS if layout.grid.encoding else [],
            "encoding": layout.grid.encoding,
        }


def _edit(edit: Edit) -> Json:
    values = {"old": edit.old, "new": edit.new, "conflict": edit.conflict}
    return {"field": edit.field, **({"label": edit.label} if edit.label else {}), **values}


def _line(line: Line) -> Json:
    return {
        "line": line.line,
        "name": line.text("name"),
        "player": line.text("player"),
        "action": line.action,
        "character": line.id if line.action == "match" else None,
        "chosen": bool(line.choice or line.prefer),
        "doubtful": bool(line.held or any(n.cause not in _NO_DOUBT for n in line.notices)),
    }
