"""Reads a row's cells into a definition's values."""

import re

from besace_rules import Danger, Outcome, clauses
from besace_rules.clauses import ClauseError, Grammar
from besace_rules.effects import effect_of
from besace_rules.fields import DETAILS, LONGEST, SIZE
from besace_rules.slots import Values, read_period
from besace_rules.spelling import prose, tidy

from ..cells import bare, detail_name, means_nothing, read_whole, within, yes_or_no
from ..problems import SheetError
from .book import FLAGS, PROSE
from .rows import TEXTS, Reading, read_danger, says_no

_ROLLED = ("lethal", "save", "secret")  # they mean nothing without a danger
# Around the word for a refill, and before that for a danger. A bare cell has no apostrophe.
_BEFORE_PERIOD = (
    "^((a|au|apres|en|entre|fin|d[eu]|l|l[ae]|1|une?|deux|chaque|par|tous les"
    "|at|after|end of|the|each|every|per) )+"
)
_MORNING = "^(aube|matins?|dawn|morning)$"
_INFLICTS = "(?:inflige|provoque|cause|inflicts|causes) (?:(?:une?|a) )?(.+)"


def _read_cell(key: str, cell: str, family: str) -> object:
    """The value of a cell that holds no clause. None if it says nothing, or nothing known."""
    if key in TEXTS or ":" in key:
        short = ":" in key or (family, key) == ("counter", "description")
        text = prose(cell) if key in PROSE or ":" in key else tidy(cell)
        return (
            within(LONGEST["remark"] if short else TEXTS[key], text) if text.strip("-–—") else None
        )
    said = bare(cell)
    if key == "max":
        return None if means_nothing(cell) else read_whole(cell, SIZE["max"])
    if key == "danger":
        return read_danger(cell)
    if key == "refill":
        if said in ("jamais", "never") or says_no(cell):
            return "never"
        period = read_period(re.sub(_MORNING, "jour", re.sub(_BEFORE_PERIOD, "", said)))
        return period["refill"] if period and "period" not in period else None
    if key == "hidden":
        return not says_no(cell)  # whatever is not a clear no
    if re.fullmatch(
        "(aucune?|none|sans|impossible|interdite?|jamais|never|pas de|non|no)( .*)?", said
    ):
        return False
    if re.fullmatch("permise?|possible|autorisee?|allowed", said):
        return True
    return yes_or_no(cell)


def _show(row: Reading, key: str, values: Values) -> None:
    """Keeps a cell as a detail, which players read."""
    if key in row.columns:
        values[f"shown:{detail_name(row.columns[key].title)}"] = prose(row.text(key)[:1000])
        row.notices.append(row.place("kept_as_text", key))


def _with_clauses(row: Reading, cells: dict[str, str], values: Values, grammar: Grammar) -> Values:
    try:
        said, kept = grammar.read(cells, lethal=values.get("lethal", False))
    except ClauseError as error:
        row.problems.append(row.place(error.cause, error.column, **error.details))
        return values
    # A bare number on an item is what it sells for.
    if "words.price" in said or ("item" in said and row.text("price").isdigit()):
        said = {key: value for key, value in said.items() if key not in clauses.KEYS["price"]}
        _show(row, "price", values)
    for key in (key for key in kept if row.text(key) and key != "price"):
        figure = key == "costs" and row.text(key).isdigit()
        cause = "kept_as_text" + "-length" * (key == "length") + "-figure" * figure
        row.notices.append(row.place(cause, key, value=said[clauses.KEYS[key][-1]]))
    if quoted := re.fullmatch(r"« ?([^«» ][^«»]*?) ?»", values.get("category", "")):
        values["category"] = quoted[1]
    if values.get("lethal") and "length" in said and not said["length"]["amount"]:
        row.problems.append(row.place("endless_death", "length"))
    if any(e.get("entry") == row.id for key in ("costs", "modifiers") for e in said.get(key, ())):
        row.problems.append(row.remark("own_recipe"))
    if sum(":" in key for key in values) > DETAILS["max"]:
        row.problems.append(row.remark("too_many_amounts-details", high=DETAILS["max"]))
    return values | said


def read_values(row: Reading, cells: dict[str, str], grammar: Grammar) -> Values:
    """What a row's cells mean, laid over those that the game has. It adds to the row's remarks."""
    values: Values = {}
    inflicted = re.fullmatch(_INFLICTS, bare(cells.get("modifiers", "")))
    named = inflicted and read_danger(inflicted[1])
    if named and read_danger(cells.get("danger") or named) == named:
        cells = cells | {"danger": named, "modifiers": ""}
    rolled = read_danger(cells.get("danger", ""))
    for key, cell in cells.items():
        if not cell or key in clauses.KEYS:
            continue
        try:
            value = _read_cell(key, cell, row.family)
        except SheetError as error:
            row.problems.append(row.place(error.problem.cause, key, **error.problem.details))
            continue
        if value is not None:
            values[key] = value
        elif key in ("danger", "lethal", "save") and not says_no(cell) and not rolled:
            _show(row, key, values)  # "Vigueur" means nothing here, but it does to a player
        elif key in (*FLAGS, *_ROLLED, "refill") and not says_no(cell):
            row.problems.append(
                row.place(f"not_a_choice-{key if key == 'refill' else 'flag'}", key)
            )
    if rolled:
        lethal = effect_of(Danger(values["danger"]), Outcome.FAILURE).lethal
        values = {"lethal": lethal, "save": True, "secret": "nature" in values} | values
    elif values.get("lethal"):
        row.problems.append(row.place("lethal_without_danger", "lethal"))
    values = {k: v for k, v in values.items() if (rolled if k in _ROLLED else v is not False)}
    if row.family == "counter":
        return {"refill": "never", "referee_only": False} | values
    return values if row.family == "rule" else _with_clauses(row, cells, values, grammar)
