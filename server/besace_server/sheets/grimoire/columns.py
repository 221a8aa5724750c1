"""What a grimoire's headers name. A column marked for the staff is never one that players read."""

import re
from collections.abc import Iterator

from besace_rules.phrasebook import EXPERIENCE, UNITS
from besace_rules.spelling import words

from ..cells import DETAIL, STAFF, bare, detail_name, yes_or_no
from ..grid import letter
from ..layout import SAID, Block, Column
from ..problems import Problem, SheetError
from ..roster.headers import target_of
from ..terms import COLUMNS

_FILLER = "de du des d l la le les a au pour en the of in for to s"
_FILLER += " joueur player pj public publique complet full fr court short"
# What an entry is. Alone, such a word heads the names.
_KINDS = (
    "sort sortilège capacité compétence technique pouvoir don talent objet potion prière rituel"
)
_KINDS += (
    " aptitude recette miracle entrée spell ability abilities skill power feat item ritual entry"
)
_ONLY = "seulement uniquement réservé réservée only reserved visible côté"
_NOTES = "note remarque commentaire info information nature détail comment remark"
_NOTES += " ce que sait savent what know"
_SECRET = re.compile(rf"{STAFF.pattern}|\b(?:vraie?|reel(?:le)?|true|real|actual)s?\b")
# They head no column of ours, but they tell a row of headers.
_USUAL = "niveau level portée range école school classe class cercle rang rank rareté rarity source"
_SEVERAL = (
    "costs",
    "modifiers",
    "nature",
    "detail",
    "shown",
    "visible",
)  # columns may add up to one
_UNIT = re.compile(f"(?:points? de )?(?:pm|mp|{UNITS['mp'][1]})")


def _tokens(text: str) -> list[str]:
    spaced = re.sub("(?<=[a-z])(?=[A-Z][a-z])", " ", text)
    return [token for word in words(spaced) if (token := word.rstrip("s"))]


_SKIPPED, _KIND, _NOTE = ({*_tokens(each)} for each in (_FILLER, _KINDS, _NOTES))
_KEYS = {
    " ".join(token for token in _tokens(title) if token not in _SKIPPED) or title.lower(): key
    for key, column in COLUMNS["grimoire"].items()
    for title in (*column["header"], *column.get("also", key).split(", "))
    if key not in ("detail", "shown", "mp")
}


def _key(text: str) -> str | None:
    tokens = [token for token in _tokens(text) if token not in _SKIPPED]
    rest = [token for token in tokens if token not in _KIND]
    if tokens and not rest:
        return "name"
    return _KEYS.get(" ".join(tokens) or bare(text)) or _KEYS.get(" ".join(rest))


def read_header(title: str) -> tuple[str | None, str]:
    """The key that a header names, and the unit that it gives to bare numbers."""
    if kept := DETAIL.fullmatch(title):
        return "detail" if kept[2] else "shown", ""
    if not _SECRET.search(said := bare(title)):
        key = _key(title) or ("name" if re.match(r"nom d(u|e|es) (?!l auteur)", said) else None)
    elif not (key := _KEYS.get(" ".join(_tokens(title)))):
        rest = {*_tokens(_SECRET.sub("", said))} - _SKIPPED - _KIND - {*_tokens(_ONLY)}
        texts = all(_KEYS.get(w) in ("description", "modifiers") or w in _NOTE for w in rest)
        return ("nature" if texts else None) if rest else "referee_only", ""
    if key:
        return key, ""
    shapes = r"(.+?) ?[(\[](?:en |in )?(.*?)[)\]].*|(.+) (?:en|in) (.+)|(?P<unit>\w+)[ _](cost)"
    if found := re.fullmatch(shapes, title, re.IGNORECASE | re.DOTALL):
        head, unit = [part for part in found.groups() if part is not None][
            :: -1 if found["unit"] else 1
        ]
        if (key := _key(head)) == "costs" and re.fullmatch(
            EXPERIENCE.replace("'", " "), bare(unit)
        ):
            return "price", ""
        if key in ("costs", "length", "price") or found[1]:
            return key, unit
    return ("costs", title) if _UNIT.fullmatch(bare(title)) else (None, "")


def guess(title: str) -> str | None:
    if len(title) > 60:
        return None
    return read_header(title)[0] or ("detail" if bare(title) in words(_USUAL) else None)


def _holds_names(column: Column) -> bool:
    short = column.share(lambda cell: len(cell) <= 60 and re.search(r"[^\W\d]{2}", cell))
    return short > 0.9 and len({*column.cells}) > 0.8 * len(column.cells)


def name_columns(block: Block, details: dict[str, tuple[str, str]]) -> Iterator[Problem]:
    """Gives a target to each column that no referee named. `details` are the game's own."""
    roster = {target_of(column.title) for column in block.columns if column.doubt != SAID}
    if "stats" in roster or {"physique", "mental"} <= roster:
        raise SheetError("not_a_grimoire-roster")
    for column in block.columns:
        key, unit = read_header(column.title)
        kept, name = details.get(bare(detail_name(column.title)), (None, detail_name(column.title)))
        if column.doubt != SAID:
            column.target = key or kept
            # "Sort" beside "Nom" may be a type, and "MJ" over prose is a secret.
            column.doubt = not _key(column.title) or {*_tokens(column.title)} <= _KIND | _SKIPPED
            if key == "referee_only" and column.share(lambda cell: yes_or_no(cell) is None) > 0.5:
                column.target = "nature"
        elif column.target == "mp":
            column.target, unit = "costs", "PM"
        unit = unit or (column.title if column.target == "costs" and key != "costs" else "")
        column.of = name if column.target in ("detail", "shown") else unit
    best: dict[str, Column] = {}
    for column in sorted(block.columns, key=lambda c: (c.doubt != SAID, not c.cells, c.doubt)):
        rival = best.setdefault(column.target or "", column)
        if (
            column.target
            and column.target not in _SEVERAL
            and rival is not column
            and column.doubt != SAID
        ):
            column.target = None
            if column.cells:
                yield column.place(Problem("ignored_column-rival", {"other": letter(rival.index)}))
        elif column.target == "nature" and column.doubt != SAID and _key(column.title) != "nature":
            yield column.place(Problem("staff_column-nature"))
        elif column.cells and not column.target and column.doubt != SAID:
            targets = {each.target for each in block.columns} - {None}
            free = targets and "name" not in targets and not _SECRET.search(bare(column.title))
            if free and _holds_names(column):
                column.target = "name"
                yield column.ask("guessed", "grimoire:name")
            else:
                yield column.place(Problem("ignored_column"))
