"""What each column holds. Its header proposes, its cells must agree, and a doubt is asked."""

import re
from collections.abc import Callable

from besace_rules.spelling import spelling, words

from ..cells import for_staff, yes_or_no
from ..grid import Row, letter
from ..layout import SAID, Block, Column
from ..problems import Problem
from .cells import EMAIL, NUMBERS, READERS, TEXTS, fields_of, is_cancelled, read_cell, type_in
from .dates import moments
from .headers import COMBINED, PERSONAL, Guess, guess_header, ideas

_NAME = re.compile(r"[^\d@/:]{2,60}")
_PHONE = re.compile(r"\+?(?:\d[ .()-]{0,2}){9,15}")


def is_personal(column: Column) -> bool:
    """Whether it may hold health or contact details, by its header or by its cells."""
    said = any({word, word.rstrip("s")} & {*PERSONAL} for word in words(column.title))
    fitness = re.search("condition|forme", column.title.lower()) and "physique" in ideas(
        column.title
    )
    reachable = column.share(
        lambda c: EMAIL.search(c[:200]) or (_PHONE.search(c) and not moments(c))
    )
    return bool(said or fitness or reachable)


def _holds_names(column: Column) -> bool:
    """A few words, with no figure, and seldom the same twice."""
    named = column.share(lambda c: _NAME.fullmatch(c) and c.count(" ") < 6 and yes_or_no(c) is None)
    return named > 0.7 and len(set(column.cells)) > 0.6 * len(column.cells)


def _short_answers(column: Column, test: Callable[[str], object]) -> bool:
    """Whether any answer, however far down, passes the test."""
    return any(test(cell) for cell in set(column.cells) if len(cell) < 50)


def _bears_out(column: Column, guess: Guess) -> bool:
    target, sure = guess.target, not guess.doubt
    if target == "status":
        return column.share(lambda cell: is_cancelled(cell) is not None) > 0
    if target == "id" or not column.cells:
        return sure
    if target == "ticket":
        return _short_answers(column, lambda cell: "npc" in ideas(cell))
    if target in TEXTS or target.endswith("_name"):
        emails = column.share(lambda cell: EMAIL.fullmatch(cell.strip()))
        answers = column.share(lambda cell: cell[1:] and yes_or_no(cell) is not None)
        # "Joueur" may head a column of PJ and PNJ.
        typed = {type_in(cell) for cell in column.cells[:200]} == {"npc", "player"}
        named = sure or target == "group" or _holds_names(column)
        return emails + answers <= 0.5 and not typed and named
    fit = column.share(lambda cell: read_cell(column, target, cell))
    if sure and target in (*NUMBERS, *COMBINED):
        # Bad figures are each row's problem, but a column of words is no score.
        worded = column.share(lambda cell: re.match(r"[^#=]*?[^\W\d]", cell[:100]))
        alone = len(column.cells) < 2 and target in ("stats", *COMBINED["stats"])
        return fit >= 0.25 or worded <= 0.5 or alone
    return fit >= 0.5


def _by_cells(column: Column, guess: Guess | None) -> Guess | None:
    """What a column shows itself to be, whatever its header."""
    found, title = ideas(column.title), " ".join(words(column.title))
    if column.share(moments) > 0.8:
        if re.search("naiss|birth|^nee? |dob|arriv|depart", title):
            return None
        told = re.search("horodat|time|soum|submi|inscri|regist|command|order|envo|creat", title)
        return Guess("submitted", 3 - 2 * bool(told) - (column.share(lambda c: ":" in c) > 0.5))
    if is_cancelled(column.title) and column.share(lambda c: yes_or_no(c) is not None) > 0.5:
        return Guess("status", len(title.split()) > 2)
    apart = "elsewhere" in found and not re.search("note|comment|remar", title)
    if not apart and _short_answers(column, is_cancelled):
        return Guess("status", 1)
    if "elsewhere" not in found and column.share(lambda cell: len(cell) < 50) > 0.9:
        if column.share(type_in) == 1 and (guess or column.cells[1:]):
            return Guess("type", not guess)
        if _short_answers(column, lambda cell: "npc" in ideas(cell)):
            return Guess("ticket", 1)
    return Guess("name") if guess == Guess("npc") and _holds_names(column) else None


def _disagreement(one: Column, other: Column, rows: list[Row]) -> float:
    both = [row.cells for row in rows if one.index in row.cells and other.index in row.cells]
    return sum(spelling(c[one.index]) != spelling(c[other.index]) for c in both) / (len(both) or 1)


def _settle_rivals(columns: list[Column], rows: list[Row], asked: list[Problem]) -> None:
    """The referee's word comes first, then the plainest header over cells that are filled."""
    best: dict[object, Column] = {}
    for column in sorted(columns, key=lambda c: (c.doubt >= 0, not c.cells, c.doubt, c.index)):
        if not (target := column.target):
            continue
        rival = best.setdefault("type" if fields_of(column) == ("type",) else target, column)
        if rival is column or column.doubt < 0 or (target == "status" and not column.doubt):
            continue
        # A form with sections asks one question twice, and each row answers one of them.
        equal = rival.doubt >= 0 and column.doubt == rival.doubt and target != "submitted"
        if equal and _disagreement(column, rival, rows) <= (0.5 if target in NUMBERS else 0):
            continue
        column.target = None
        if column.cells and (equal or rival.doubt > 0) and target in (*READERS, *COMBINED):
            asked.append(column.ask("rival_column", target, other=letter(rival.index)))


def _settle_names(columns: list[Column], unclaimed: list[Column]) -> None:
    """A bare "Nom" is a last name beside "Prénom", the player beside a character, or else that."""

    def holding(target: str) -> list[Column]:
        return [column for column in columns if column.target == target and column.cells]

    def retarget(old: str, new: str | None) -> None:
        for column in columns:
            if column.target == old and column.doubt >= 0:
                column.target = new

    if holding("character_last_name") and not holding("character_first_name"):
        retarget("name", "character_first_name")
    retarget("character_last_name", "name")
    if not holding("name"):
        retarget("character_first_name", "name")
    bare = sorted(holding("bare_name"), key=lambda column: column.doubt)
    for column in bare:
        players = [each for each in holding("player") if each.doubt <= column.doubt]
        if holding("first_name") and not holding("last_name"):
            column.target = "last_name"
        elif holding("name"):
            column.target = None if players or holding("last_name") else "player"
        elif not (column.doubt or bare[1:] or unclaimed or players != holding("player")):
            # Unless another column is plainly the player's, this one may hold real names.
            plain = any("player" in ideas(each.title) or each.doubt < 0 for each in players)
            column.target, column.doubt = "name", not plain
    retarget("bare_name", None)
    parts = [*holding("first_name"), *holding("last_name")]
    for column in (each for each in holding("player") if each.doubt >= 0):
        first_alone = [c.target for c in parts if c.doubt <= column.doubt] == ["first_name"]
        if column.doubt and any(part.doubt < column.doubt for part in parts):
            column.target = None
        elif first_alone and "name" in ideas(column.title):
            column.target = "last_name"
    if holding("player"):
        retarget("first_name", None)
        retarget("last_name", None)


def guess_columns(block: Block) -> list[Problem]:
    """Gives a target to the columns that no referee named, and returns what is in doubt."""
    every, titles = block.columns, block.header.cells
    guesses = [guess_header(titles.get(column.index, "")) for column in every]
    exported = Guess("id") in guesses  # Besace's own headers are right, whatever follows
    asked: list[Problem] = []
    for column, guess in zip(every, guesses, strict=True):
        said = column.doubt == SAID
        column.order = guess.order if guess and (guess.target == column.target or not said) else ()
        if said:
            continue
        if guess and guess.target == "group" and for_staff(column.title):
            asked.append(column.ask("staff_column", "group"))
            continue
        trusted = (
            exported and guess and not guess.doubt and guess.target not in ("status", "ticket")
        )
        if guess and (trusted or _bears_out(column, guess)):
            column.target, column.doubt = guess.target, guess.doubt
        elif shown := _by_cells(column, guess):
            column.target, column.doubt = shown.target, shown.doubt
        elif guess and not guess.doubt and guess.target in (*TEXTS, *NUMBERS, *COMBINED):
            asked.append(column.ask("unfit_column", guess.target))

    def unclaimed() -> list[Column]:
        free = (c for c in every if c.target is None and c.doubt >= 0)
        return [c for c in free if "elsewhere" not in ideas(c.title) and _holds_names(c)]

    _settle_names(every, unclaimed())
    _settle_rivals(every, block.rows, asked)
    given = {name for column in every if column.cells for name in fields_of(column)}
    for missing in [name for name in ("name", "player") if name not in given][:1]:
        asked += [column.ask("maybe_column", missing) for column in unclaimed()[:4]]
    for column in every:
        if column.doubt > 0 and column.target and column.target != "submitted":
            asked.append(column.ask("guessed", column.target))
    return list({question.column: question for question in asked}.values())
