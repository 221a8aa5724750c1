"""What any cell or header may say, whatever is imported."""

import re
import unicodedata
from difflib import SequenceMatcher

from besace_rules.fields import LONGEST
from besace_rules.spelling import spelling, tidy, words

from .grid import BrokenCell, DateCell
from .problems import SheetError

_DASHES = str.maketrans(dict.fromkeys("−–—‐‑", "-"))
_FAILED = re.compile(r"#(?:N/A|[A-Z/0]{3,10}[!?])|Err:\d{3}|#{3,}")
_NOTHING = re.compile(r"(?i)-+|n[/.]?[ad]\.?|s[/.]o\.?|null|none|nan|aucune?")
_YES = frozenset(("oui", "o", "yes", "y", "x", "vrai", "true", "1", "✓", "✔", "☑"))
_NO = frozenset(("non", "no", "n", "faux", "false", "0", "☐"))
STAFF = re.compile(
    r"\b(?:(?:mj|mdj|gm|dm|orga|organisat(?:eur|rice|ion)|organi[sz]er|staff|arbitre|referee"
    r"|scenariste|conteur|storyteller|secrete?|cachee?|masquee?|hidden|privee?|private|interne"
    r"|internal|confidenti[ea]l(?:le)?|spoiler|verite|truth)s?|maitre (?:du|de) jeu|game ?master"
    r"|(?:ne pas|non|do not|not) (?:divulg|montr|publi|diffus|communiq|visible|show|shar)\w*)\b"
)
# A header over the name of a detail, as an export writes it.
DETAIL = re.compile(r"(?i)(.+) \((?:(d[eé]tail)|affich[eé]e?|shown)\)")


def plain(cell: str) -> str:
    return unicodedata.normalize("NFKC", tidy(cell[:300])).translate(_DASHES)


def bare(cell: str) -> str:
    return " ".join(words(cell[:300]))


def for_staff(text: str) -> bool:
    """Whether a header, a title or a type says that what it names is not for players."""
    return bool(STAFF.search(bare(text)))


def check(cell: str, *, dates: bool = True) -> None:
    if isinstance(cell, BrokenCell) or _FAILED.fullmatch(cell.strip()):
        raise SheetError("formula", value=cell)
    if dates and isinstance(cell, DateCell):
        raise SheetError("date", value=cell)


def means_nothing(cell: str) -> bool:
    """Whether a cell says "no value", as a dash or "n/a" do."""
    return len(cell) < 20 and not cell.isdigit() and bool(_NOTHING.fullmatch(plain(cell)))


def yes_or_no(cell: str) -> bool | None:
    answer = tidy(cell[:20]).lower()
    return True if answer in _YES else False if answer in _NO else None


def within(longest: int, text: str) -> str:
    if len(text) > longest:
        raise SheetError("too_long", high=longest)
    return text


def unscientific(text: str) -> str:
    """A cell in scientific format, as a plain number."""
    scientific = re.fullmatch(r"[+-]?\d([.,]\d+)?[eE][+-]?0{0,2}\d", text)
    return f"{float(text.replace(',', '.')):.15g}" if scientific else text


def read_whole(cell: str, high: int) -> int:
    check(cell)
    text = unscientific(plain(cell).replace(" ", ""))
    if not (found := re.fullmatch(r"([+-]?\d{1,9})(?:[.,]0{1,2})?", text)):
        raise SheetError("not_a_number", value=cell)
    if not 0 <= int(found[1]) <= high:
        raise SheetError("out_of_range", value=cell, low=0, high=high)
    return int(found[1])


def respelled(old: str, new: str) -> bool:
    """Whether two names look like one, corrected or completed. "Garde 1" is not "Garde 2"."""
    before, after = words(old), words(new)
    if any(word.isdigit() or set(word) <= set("ivx") for word in {*before} ^ {*after}):
        return False
    short, long = sorted((before, after), key=len)
    if short and (long[: len(short)] == short or long[1:] == short or {*long} == {*short}):
        return True
    steps = SequenceMatcher(None, spelling(old), spelling(new)).get_opcodes()
    edits = sum(max(b - a, d - c) for step, a, b, c, d in steps if step != "equal")
    lettered = any(len(word) == 1 for word in {*before[-1:]} ^ {*after[-1:]})
    return not lettered and edits <= min(3, (max(len(old), len(new)) + 3) // 4)


def detail_name(title: str) -> str:
    """What a column's header names, without the mark that an export puts after it."""
    return (((found := DETAIL.fullmatch(title)) and found[1]) or title).strip(" ?:*")[
        : LONGEST["name"]
    ].strip() or "?"


def is_private(name: str, *titles: str) -> bool:
    """Whether a row is for the staff, by a mark beside its name or by a title over it.

    "Rituel (MJ)" and "Sorts secrets" are. "Passage secret" and "Voie des secrets" are only names.
    """
    marks = re.findall(r"[(\[]([^)\]]*)|^(\w+) ?:| [-–—] (\w+)$", name[:300])
    said = [bare(" ".join(mark)) for mark in marks]
    said += [
        re.sub(r"\b(des?|du|la|of) (secret|verite|truth)", "", bare(title))
        for title in titles
        if title
    ]
    return any(map(STAFF.search, said))
