"""The same character on several rows: somebody filled the form in again."""

import re
from datetime import datetime

from .entries import Entry
from .grid import spelling, words

_MOMENT = re.compile(
    r"(\d{1,4})[-/.](\d\d?)[-/.](\d{1,4})(?:[ T,]+(\d\d?):(\d\d)(?::(\d\d))?[.\d]*\s*([AP]M)?)?"
)


def person(name: str) -> tuple[str, ...]:
    """What "Côté, Marie-Ève" and "marie eve cote" have in common."""
    return tuple(sorted(words(name)))


def _moments(text: str) -> dict[str, datetime]:
    """The times that a timestamp can mean, by the order of its day, month and year."""
    found = _MOMENT.match(text.strip().upper())
    if not found:
        return {}
    a, b, c, hour, minute, second = (int(part or 0) for part in found.groups()[:6])
    if found[7]:
        hour = hour % 12 + 12 * (found[7] == "PM")
    orders = {"ymd": (a, b, c)} if a > 31 else {"dmy": (c, b, a), "mdy": (c, a, b)}
    moments = {}
    for order, day in orders.items():
        try:
            moments[order] = datetime(*day, hour, minute, second)
        except ValueError:
            continue
    return moments


def _sent_before(entry: Entry, other: Entry) -> bool:
    """Whether the timestamps leave no doubt, as in a form's answers sorted newest first."""
    mine, theirs = _moments(entry.submitted), _moments(other.submitted)
    orders = mine.keys() & theirs.keys()
    return bool(orders) and all(mine[order] < theirs[order] for order in orders)


def _drop_copied_stamps(entries: list[Entry]) -> None:
    """A row that was copied to make another character is not the one that was exported."""
    owners: dict[str, Entry] = {}
    stamped = [(entry, entry.stamp) for entry in entries if entry.stamp]
    stamped.sort(key=lambda each: not each[1].exported("name", each[0].text("name")))
    for entry, stamp in stamped:
        owner = owners.setdefault(stamp.character, entry)
        if (owner.text("name"), owner.text("player")) != (entry.text("name"), entry.text("player")):
            entry.stamp = None


def _identity(entry: Entry) -> object:
    if entry.stamp:
        return entry.stamp.character
    return spelling(entry.text("name")), person(entry.text("player")) or spelling(
        entry.text("group")
    )


def settle_repeats(entries: list[Entry]) -> None:
    """Keeps the latest good row of each character, and gives the others a problem that says so."""
    _drop_copied_stamps(entries)
    good = [entry for entry in entries if not entry.problems]
    latest: dict[object, Entry] = {}
    for entry in good:
        key = _identity(entry)
        if key not in latest or not _sent_before(entry, latest[key]):
            latest[key] = entry
    names: dict[str, Entry] = {}
    for entry in good:
        kept = latest[_identity(entry)]
        if kept is not entry:
            entry.problems.append(entry.remark("superseded", other=kept.line))
            continue
        first = names.setdefault(spelling(entry.text("name")), entry)
        if first is not entry and not entry.stamp:
            entry.notices.append(entry.remark("namesake", other=first.line))
