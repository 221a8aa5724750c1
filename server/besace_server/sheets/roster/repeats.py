"""The same character on several rows: somebody filled the form in again."""

from collections.abc import Hashable
from itertools import combinations

from besace_rules.spelling import spelling, words

from ..cells import respelled
from ..plan import grouped
from .dates import moments
from .rows import Entry

FEW = 12  # beyond this many characters of one player, their names are not compared


def person(name: str) -> tuple[str, ...]:
    """What "Côté, Marie-Ève" and "marie eve cote" have in common."""
    return tuple(sorted(words(name)))


def identity(entry: Entry) -> Hashable:
    if entry.stamp:
        return entry.stamp.character
    owner = person(entry.text("player")) or spelling(entry.text("group"))
    return spelling(entry.text("name")), owner


def drop_copied_stamps(entries: list[Entry]) -> None:
    """A row that was copied to make another character is not the one that was exported."""
    owners: dict[str, Entry] = {}
    stamped = [(entry, entry.stamp) for entry in entries if entry.stamp]
    stamped.sort(key=lambda each: not each[1].exported("name", each[0].text("name")))
    for entry, stamp in stamped:
        owner = owners.setdefault(stamp.character, entry)
        if (owner.text("name"), owner.text("player")) != (entry.text("name"), entry.text("player")):
            entry.stamp = None


def settle_repeats(entries: list[Entry]) -> None:
    """Keeps the latest good row of each character, and holds the others back."""
    good = [e for e in entries if not (e.problems or e.held or e.apart)]
    groups = grouped((identity(entry), entry) for entry in good)
    repeated = [rows for rows in groups.values() if rows[1:]]
    dates = {entry.line: moments(entry.submitted) for entry in entries} if repeated else {}
    # One "27/04" tells that the day comes first in the whole column.
    orders = [o for o in ("day", "month") if all(o in each for each in dates.values() if each)]
    for rows in repeated:
        dated = orders and all(dates[entry.line] for entry in rows)
        latest = [max(rows, key=lambda e: (dates[e.line][o], e.line)) for o in orders if dated]
        kept = next((e for e in rows if e.choice), latest[0] if latest else rows[-1])
        for entry in (each for each in rows if each is not kept and not each.choice):
            agreed = latest and latest[0] is latest[-1] is kept
            known = agreed and dates[entry.line] != dates[kept.line]
            entry.held = entry.remark("superseded" + "-undated" * (not known), other=kept.line)
            if not known and entry.cells != kept.cells:
                kept.notices.append(kept.remark("repeated", other=entry.line))
    good = [entry for entry in good if not entry.held and not entry.stamp]
    for first, *others in grouped((spelling(e.text("name")), e) for e in good).values():
        for entry in others:
            entry.notices.append(entry.remark("namesake", other=first.line))
    for player, rows in grouped((person(e.text("player")), e) for e in good).items():
        for one, other in combinations(rows if player and len(rows) <= FEW else (), 2):
            if respelled(one.text("name"), other.text("name")):
                one.notices.append(one.remark("lookalike", other=other.line))
                other.notices.append(other.remark("lookalike", other=one.line))
