"""The export's columns of presence and XP, a pair for each event. An import ignores them."""

import re

from besace_rules import Change, Game, Sheet
from besace_rules.changes import by_referee

from ..table import Content
from ..terms import Language, say, term

_TITLES = {"present": ("Présence", "Attendance"), "gained": ("XP gagnés", "XP earned")}
_OWN = re.compile(rf"(?:{'|'.join(t for pair in _TITLES.values() for t in pair)}) \d+(?: · |$)")
MOST_EVENTS = 100  # the latest


def is_event_column(title: str) -> bool:
    """An event's name may be any word, such as "Poison"."""
    return bool(_OWN.match(title))


def event_headers(game: Game, language: Language) -> dict[str, str]:
    """By key. A game that has had one event, with no name and no XP, has none."""
    names = {each["event"]: (each["name"], each.get("date")) for each in game.calendar}
    subjects = [*_TITLES] if game.grimoire.experience else ["present"]
    wanted = game.event > 1 or names or game.grimoire.experience
    return {
        f"{subject}.{event}": " · ".join(
            filter(None, (f"{say(_TITLES[subject], language)} {event}", *names.get(event, ())))
        )
        for event in range(1, game.event + 1)[-MOST_EVENTS:]
        for subject in subjects
        if wanted
    }


def event_cells(
    sheet: Sheet, live: list[Change], game: Game, language: Language
) -> dict[str, Content]:
    """XP is the event's award, and what referees added or took during it."""
    # A character's own count starts at 1, whichever event it was made in.
    starts = (change["data"]["number"] - 1 for change in live if change["kind"] == "event")
    first = current = max(1, next(starts, game.event))
    present, gained = dict[int, bool](), dict(sheet.awards)
    experience = game.grimoire.experience
    for change in live:
        kind, data = change["kind"], change["data"]
        current = max(current, data["number"]) if kind == "event" else current
        event = max(first, data.get("event", current))
        if kind == "checkin":
            present[event] = data["present"]
        elif kind == "count" and by_referee(change) and data.get("counter", "") == experience:
            gained[event] = gained.get(event, 0) + data["by"]
    cells: dict[str, Content] = {f"gained.{event}": amount for event, amount in gained.items()}
    return cells | {f"present.{n}": term(True, language) for n, came in present.items() if came}
