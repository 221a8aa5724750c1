"""Tells which rows are characters that the game already has."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from typing import Any

from besace_rules import Change, Sheet
from besace_rules.spelling import spelling

from ..cells import respelled
from ..merge import digest
from ..plan import grouped
from .repeats import FEW, person
from .rows import Entry

Fields = Mapping[str, Any]


@dataclass(frozen=True)
class Character:
    sheet: Sheet  # without its play
    live: list[Change]  # in order, its `create` and its imports
    whole: Callable[[], tuple[Sheet | None, list[Change]]]  # reads and folds all its changes

    @property
    def create(self) -> Change:
        return next(change for change in self.live if change["kind"] == "create")

    @property
    def dead(self) -> bool:
        return (self.whole()[0] or self.sheet).status.startswith("dead")

    @property
    def listed_name(self) -> str:
        return str(self.last_read().get("name") or self.sheet.fields["name"])

    def imports(self, export: str | None = None) -> list[Fields]:
        """What each import read, from that export or else from the organisers' own files."""
        imports = (change["data"] for change in self.live if change["kind"] == "import")
        return [data["fields"] for data in imports if data.get("export") == export]

    def last_read(self, export: str | None = None) -> dict[str, Any]:
        return {name: cell for fields in self.imports(export) for name, cell in fields.items()}


Key = Callable[[Fields], Hashable]
KnownAs = Callable[[Character], list[Fields]]


def copy_id(game: str, original: str) -> str:
    """The id in this game of a character exported from another. A phone may hold both."""
    return digest(f"{game} {original}", 16)


def _name(fields: Fields) -> str:
    return spelling(fields.get("name") or "")


def _player(fields: Fields) -> tuple[str, ...]:
    return person(fields.get("player") or "")


def _last_read(character: Character) -> list[Fields]:
    return [character.last_read()] if character.imports() else []


def _ever(character: Character) -> list[Fields]:
    created = [change["data"] for change in character.live if change["kind"] == "create"]
    return [character.sheet.fields, *character.imports(), *created]


def _foreign(entry: Entry, character: Character) -> bool:
    """Whether both name a player, and neither name is part of the other."""
    one, other = set(_player(entry.cells)), set(_player(character.sheet.fields))
    return not (one <= other or other <= one)


class _Matcher:
    """Pairs rows with characters, one to one, from the surest sign to the weakest."""

    def __init__(self, entries: list[Entry], characters: list[Character]) -> None:
        self.waiting = {entry.line: entry for entry in entries}
        self.free = {character.sheet.id: character for character in characters}
        self.pairs: dict[int, Character] = {}

    def pair(self, entry: Entry, character: Character) -> None:
        self.pairs[self.waiting.pop(entry.line).line] = self.free.pop(character.sheet.id)

    def candidates(self, key: Key, known_as: KnownAs) -> list[tuple[list[Entry], list[Character]]]:
        if not (self.waiting and (free := self.free.values())):
            return []
        found = grouped((each, c) for c in free for each in dict.fromkeys(map(key, known_as(c))))
        rows = grouped((key(entry.cells), entry) for entry in self.waiting.values())
        return [(entries, found[each]) for each, entries in rows.items() if each in found]

    def match(self, key: Key, known_as: KnownAs, *, wary: bool = False) -> None:
        for entries, found in self.candidates(key, known_as):
            # A bad row holds its character's place, unless a good row wants it.
            entries = [e for e in entries if not e.problems and not e.held] or entries[:1]
            found = [character for character in found if character.sheet.id in self.free]
            found = [character for character in found if not character.sheet.archived] or found
            if len(entries) == len(found) == 1 and not (wary and _foreign(entries[0], found[0])):
                self.pair(entries[0], found[0])

    def rename(self, rows: list[Entry], gone: list[Character]) -> None:
        """Among one player's rows and characters that are left, pairs the names that look alike."""
        gone = [c for c in gone if not c.sheet.archived and not c.dead and c.sheet.id in self.free]
        alike = [(e, c) for e in rows for c in gone if respelled(c.listed_name, e.text("name"))]
        for entry in rows:
            mine = [character for each, character in alike if each is entry]
            if len(mine) == 1 == sum(character is mine[0] for _, character in alike):
                self.pair(entry, mine[0])
                entry.notices.append(entry.remark("renamed", other=mine[0].sheet.fields["name"]))
            elif others := [c.sheet.fields for c in mine or gone if c.sheet.id in self.free]:
                entry.notices.append(entry.remark("replacement", other=others[0]["name"]))


def match(entries: list[Entry], characters: list[Character], game: str) -> dict[int, Character]:
    """The character on each line that has one. Doubts are added to the entries."""
    named = [e for e in entries if e.text("name") and e.choice not in ("skip", "add")]
    matcher = _Matcher(named, characters)
    for entry in sorted(named, key=lambda e: (not e.choice, bool(e.problems or e.held))):
        original = entry.choice or (entry.stamp.character if entry.stamp else "")
        if found := matcher.free.get(original) or matcher.free.get(copy_id(game, original)):
            matcher.pair(entry, found)
        elif entry.choice:
            entry.problems.append(matcher.waiting.pop(entry.line).remark("taken"))
    for known_as in (_last_read, lambda character: [character.sheet.fields], _ever):
        matcher.match(lambda f: (_name(f), _player(f), spelling(f.get("group") or "")), known_as)
        matcher.match(lambda fields: (_name(fields), _player(fields)), known_as)
    matcher.match(_name, _last_read, wary=True)
    matcher.match(_name, _ever, wary=True)

    def open_rows(rows: list[Entry]) -> list[Entry]:
        return [e for e in rows if not (e.problems or e.held or e.stamp)]

    for rows, namesakes in matcher.candidates(_name, _ever):
        for entry in open_rows(rows):
            if all(_foreign(entry, character) for character in namesakes[:FEW]):
                other = namesakes[0].sheet.fields["player"]
                entry.notices.append(entry.remark("new_player", other=other))
            else:
                entry.held = entry.remark("ambiguous")
    for rows, gone in matcher.candidates(_player, lambda c: [c.sheet.fields, *_last_read(c)]):
        if _player(rows[0].cells) and max(len(rows), len(gone)) <= FEW:
            matcher.rename(open_rows(rows), gone)
    return matcher.pairs
