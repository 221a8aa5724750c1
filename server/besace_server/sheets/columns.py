"""Decides what each column holds, from its header, its cells and the other columns."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from openpyxl.utils import get_column_letter

from besace_rules.fields import CHARACTER_FIELDS

from .cells import is_yes_or_no, means_nothing, read_number, read_scores, read_type
from .grid import Row, spelling, tidy, words
from .headers import COMBINED, Guess, guess_header
from .problems import Problem, RosterError

NUMBERS = tuple(name for name, shape in CHARACTER_FIELDS.items() if shape["type"] == "integer")
TEXTS = ("name", "player", "first_name", "last_name", "group")
TARGETS = (*CHARACTER_FIELDS, "first_name", "last_name", "npc", *COMBINED, "id")
_SAMPLE = 200


@dataclass(frozen=True)
class Column:
    index: int
    title: str
    target: str | None = None  # one of TARGETS, or None if the column is ignored
    order: tuple[str, ...] = ()
    dates_answers: bool = False

    @property
    def letter(self) -> str:
        return get_column_letter(self.index + 1)

    @property
    def fields(self) -> tuple[str, ...]:
        """The fields of a sheet that it gives."""
        if self.target in COMBINED:
            return self.order or COMBINED[self.target]
        if self.target in (None, "id"):
            return ()
        return (
            {"first_name": "player", "last_name": "player", "npc": "type"}.get(
                str(self.target), str(self.target)
            ),
        )

    def place(self, problem: Problem, line: int | None = None) -> Problem:
        return replace(problem, line=line, column=self.letter, title=self.title)


def _share(read: Callable[[str], object], cells: list[str]) -> float:
    """The share of the cells that can be read in that way."""
    good = 0
    for cell in cells:
        try:
            good += read(cell) is not False
        except RosterError:
            continue
    return good / len(cells) if cells else 0


def _borne_out(guess: Guess | None, cells: list[str]) -> str | None:
    """The target that a column's cells leave standing."""
    target = guess.target if guess else None
    mostly_types = _share(read_type, cells) > 0.5
    mostly_answers = _share(is_yes_or_no, cells) > 0.5
    if guess is None:
        short = all(len(words(cell[:200])) <= 5 for cell in cells)
        return "type" if short and len(cells) > 1 and _share(read_type, cells) == 1 else None
    if target == "type":
        return target if _share(read_type, cells) >= 0.5 or not cells else None
    if target == "npc":
        return target if mostly_types or mostly_answers or not cells else "name"
    # "Joueur" may head a column of PJ and PNJ, and a roster may name its crew "PNJ".
    if target == "player" and _share(read_type, cells) == 1 and len(set(cells)) == 2:
        return "type" if len(set(map(read_type, cells))) == 2 else target
    if target in TEXTS and _share(lambda cell: len(cell) > 1 and is_yes_or_no(cell), cells) > 0.5:
        return None
    if guess.sure or not cells:
        return target if guess.sure else None
    if target in COMBINED:
        fit = _share(lambda cell: read_scores(guess.target, guess.order, cell), cells)
    else:
        fit = _share(lambda cell: read_number(guess.target, cell), cells)
    return target if fit >= 0.5 else None


def _settle_names(columns: list[Column]) -> list[Column]:
    """A bare "Nom" is a last name beside "Prénom", the player beside a character, or else that."""
    targets = {column.target for column in columns}
    result = []
    for column in columns:
        target = column.target
        if target == "bare_name":
            if "first_name" in targets and "last_name" not in targets:
                target = "last_name"
            elif "name" not in targets:
                target = "name"
            else:
                target = None if targets & {"player", "last_name"} else "player"
            targets.add(target)
        elif (
            target == "player"
            and "first_name" in targets
            and not targets & {"last_name", "bare_name"}
        ):
            target = "last_name" if {"nom", "name"} & set(words(column.title)) else target
        result.append(replace(column, target=target))
    if any(column.target == "player" for column in result):
        parts = ("first_name", "last_name")
        return [replace(c, target=None) if c.target in parts else c for c in result]
    return result


def _disagree(one: Column, other: Column, rows: list[Row]) -> bool:
    return any(
        spelling(row.cells[one.index]) != spelling(row.cells[other.index])
        for row in rows
        if one.index in row.cells and other.index in row.cells
    )


def guess_columns(
    titles: Mapping[int, str], rows: list[Row], corrections: Mapping[int, str | None]
) -> tuple[list[Column], list[Problem]]:
    """Every column that holds something, and the guesses that deserve a look."""
    columns, notices, unsure = [], [], set()
    # Besace's own headers are right whatever stands under them.
    exported = Guess("id") in map(guess_header, titles.values())
    for index in sorted({*titles, *(index for row in rows for index in row.cells)}):
        title = titles.get(index, "")
        guess = guess_header(title)
        cells = [row.cells[index] for row in rows[:_SAMPLE] if index in row.cells]
        cells = [cell for cell in cells if cell != title and not means_nothing(cell)]
        cells = [] if exported and guess and guess.sure else cells
        target = corrections[index] if index in corrections else _borne_out(guess, cells)
        column = Column(index, tidy(title[:300]), target)
        if guess and guess.target == "submitted" and index not in corrections:
            column = replace(column, target=None, dates_answers=True)
        elif guess and guess.target == target:
            column = replace(column, order=guess.order)
        columns.append(column)
        if index in corrections:
            continue
        if target and not (guess and guess.sure):
            unsure.add(index)
        elif guess and guess.sure and cells and not target:
            notices.append(column.place(Problem("unfit_column", fields=(guess.target,))))

    settled = _settle_names(columns)
    # The referee's word comes first, then a plain header, then a guess.
    ranked = sorted(
        (
            column if column.index in corrections else other
            for column, other in zip(columns, settled, strict=True)
        ),
        key=lambda c: (c.index not in corrections, c.index in unsure, c.index),
    )
    kept: list[Column] = []
    for column in ranked:
        rival = next((c for c in kept if c.target and c.target == column.target), None)
        if column.index not in corrections and column.target:
            # A form with sections asks the same question twice, and each row answers one.
            # Two plain headers for one score both stay, and a row where they differ is refused.
            yields = rival and (
                column.index in unsure
                or rival.index in corrections
                or (column.target in TEXTS and _disagree(column, rival, rows))
            )
            if rival and yields:
                doubt = Problem("rival_column", {"other": rival.letter}, (column.target,))
                notices.append(column.place(doubt))
                column = replace(column, target=None)
            elif column.index in unsure and len(column.title) > 1:
                notices.append(column.place(Problem("guessed", fields=(str(column.target),))))
        kept.append(column)
    return sorted(kept, key=lambda column: column.index), notices
