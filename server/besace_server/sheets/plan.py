"""What an import would do to a game: the preview, and the changes that carry it out."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from besace_rules import Change, Settings, fold, fold_game
from besace_rules.fields import CHARACTER_FIELDS, MAX_ORDER, REQUIRED_FIELDS
from besace_rules.history import by_referee, standing

from .cells import Value
from .entries import Entry, read_entries
from .grid import spelling, tidy
from .headers import DANGERS
from .layout import Layout
from .matching import Character, copy_id, match
from .problems import Problem
from .repeats import settle_repeats
from .stamp import digest

DEVICE = "roster-import"


@dataclass(frozen=True)
class Edit:
    field: str
    old: Value
    new: Value
    replaces: list[str]
    conflict: bool = (
        False  # a referee edited the field too: their value stays, and both go to review
    )
    rivals: tuple[Change, ...] = ()


@dataclass(frozen=True)
class Step:
    """What happens to the character of one good row."""

    entry: Entry
    fields: dict[str, Any]
    character: Character | None = None  # None for a new one
    export: str | None = None  # set if the row is this game's own export
    read: dict[str, Value] = field(default_factory=dict)  # the cells to remember, if any changed
    edits: tuple[Edit, ...] = ()


@dataclass(frozen=True)
class Plan:
    game: str
    layout: Layout
    steps: list[Step]
    problems: list[Problem]
    notices: list[Problem]
    absent: list[str]  # characters imported before that the file no longer lists
    refusal: Problem | None = None  # nothing can be imported until the columns are corrected


def characters_of(log: Iterable[Change], now: int) -> tuple[Settings, list[Character]]:
    """A game's settings and characters, from all of its changes."""
    histories = defaultdict(list)
    for change in log:
        histories[change["character"]].append(change)
    settings = fold_game(histories.pop(None, [])).settings
    sheets = ((fold(changes, settings, now), changes) for changes in histories.values())
    return settings, [Character(sheet, changes) for sheet, changes in sheets if sheet]


def _blanks(settings: Settings) -> dict[str, Value]:
    """What a blank cell means, for each field that may have one."""
    return {
        **{"player": "", "type": "player", "group": ""},
        **dict.fromkeys(DANGERS, settings.starting_score),
        **{name: 0 for name in CHARACTER_FIELDS if name.endswith("_bonus")},
    }


def _same(one: object, other: object) -> bool:
    return tidy(str(one)) == tidy(str(other))


def _edit(character: Character, name: str, new: Value, was: Callable[[Value], bool]) -> Edit | None:
    """Applies a changed cell. `was` tells the value that the file gave before."""
    approval = next((c for c in reversed(character.live) if c["kind"] == "approve"), None)
    open_to_player = not character.sheet.approved
    seen = approval["data"]["replaces"] if approval else ()
    heads = standing(
        c
        for c in character.live
        if c["kind"] == "set" and c["id"] not in seen and (open_to_player or by_referee(c))
    ).get(name, [])
    old = character.sheet.fields[name]
    stale = [
        c["id"] for c in heads if was(c["data"]["value"]) and not _same(c["data"]["value"], new)
    ]
    rivals = tuple(c for c in heads if c["id"] not in stale)
    if _same(old, new):
        # The file now agrees with the referee, which settles the conflict that it had raised.
        return Edit(name, old, old, [c["id"] for c in heads]) if stale else None
    approved = not heads and approval is not None and old != "" and not was(old)
    return Edit(name, old, new, stale, bool(rivals) or approved, rivals)


def _update(entry: Entry, character: Character, blanks: dict[str, Value]) -> Step:
    stamp = entry.stamp if entry.stamp and entry.stamp.character == character.sheet.id else None
    # An export keeps its own memory, so that it never makes a registration sheet look changed.
    export = digest(stamp, 12) if stamp else None
    before, current = character.last_read(export), character.sheet.fields

    def meant(name: str, cell: Value) -> Value:
        return blanks.get(name) if cell is None else cell

    def was(name: str) -> Callable[[Value], bool]:
        if name in before:
            return lambda value: _same(value, meant(name, before[name]))
        return lambda value: stamp is not None and stamp.exported(name, value)

    changed, edits = {}, []
    for name, cell in entry.cells.items():
        new, known = meant(name, cell), name in before or stamp is not None
        if before[name] == cell if name in before else was(name)(new):
            continue
        changed[name] = cell
        # With nothing to compare, a blank or another spelling is no reason to overwrite a sheet.
        alike = isinstance(new, str) and spelling(new) == spelling(current[name])
        if not was(name)(new) if known else not (cell is None or alike):
            edits.append(_edit(character, name, new, was(name)))
    fields = current | {name: meant(name, cell) for name, cell in entry.cells.items()}
    read = changed if stamp or not changed else entry.cells
    return Step(entry, fields, character, export, read, tuple(filter(None, edits)))


def _addition(entry: Entry, blanks: dict[str, Value]) -> Step:
    values = blanks | {name: cell for name, cell in entry.cells.items() if cell is not None}
    return Step(entry, {name: values[name] for name in CHARACTER_FIELDS}, read=entry.cells)


def _once_a_column(notices: Iterable[Problem]) -> list[Problem]:
    kept: dict[object, Problem] = {}
    for index, notice in enumerate(notices):
        whole_column = notice.cause in ("as_blank", "assumed_order")
        key = (notice.cause, notice.column, str(notice.details)) if whole_column else index
        kept.setdefault(key, notice)
    return list(kept.values())


def plan_import(layout: Layout, game: str, log: Iterable[Change], now: int) -> Plan:
    settings, characters = characters_of(log, now)
    mapped = {name for column in layout.columns for name in column.fields}
    missing = Problem(
        "missing_columns", fields=tuple(n for n in REQUIRED_FIELDS if n not in mapped)
    )
    entries, unread, skipped = read_entries(layout) if "name" in mapped else ([], [], [])
    settle_repeats(entries)
    pairs = match(entries, characters, game)
    # A file without the characteristics can still update characters, but it can add none.
    if missing.fields and not pairs:
        return Plan(game, layout, [], [], layout.notices, [], missing)
    if not entries:
        return Plan(game, layout, [], unread, layout.notices, [], Problem("no_rows"))

    steps, blanks = [], _blanks(settings)
    for entry in entries:
        if entry.problems:
            continue
        if character := pairs.get(entry.line):
            steps.append(_update(entry, character, blanks))
            if character.sheet.archived:
                entry.notices.append(entry.remark("archived"))
        elif missing.fields:
            entry.problems.append(replace(missing, cause="blank", line=entry.line))
        else:
            steps.append(_addition(entry, blanks))
    listed = {character.sheet.id for character in pairs.values()}
    absent = [
        c.sheet.fields["name"]
        for c in characters
        if c.sheet.id not in listed and not c.sheet.archived and c.imports()
    ]
    problems = [problem for entry in entries for problem in entry.problems] + unread
    notices = _once_a_column(notice for step in steps for notice in step.entry.notices)
    return Plan(game, layout, steps, problems, layout.notices + notices + skipped, absent)


def _drafts(
    step: Step, new_code: Callable[[], str]
) -> Iterator[tuple[str, dict[str, Any], int | None]]:
    """Each change's kind and data, and its order if it must not come last."""
    if step.character is None:
        yield "create", step.fields, None
        yield "code", {"code": new_code(), "replaces": []}, None
    for edit in step.edits:
        # In a conflict the last set shows, so the file's goes just before the referee's.
        behind = max(0, edit.rivals[-1]["order"] - 1) if edit.rivals else None
        yield "set", {"field": edit.field, "value": edit.new, "replaces": edit.replaces}, behind
        if edit.conflict and not edit.rivals:
            # An approved value is not a set, and review only compares sets.
            yield "set", {"field": edit.field, "value": edit.old, "replaces": []}, None
    if step.read:
        yield (
            "import",
            {"fields": step.read} | ({"export": step.export} if step.export else {}),
            None,
        )


def changes_of(
    plan: Plan, now: int, new_id: Callable[[], str], new_code: Callable[[], str]
) -> list[Change]:
    changes = []
    for step in plan.steps:
        if step.character:
            character = step.character.sheet.id
            order = max(change["order"] for change in step.character.changes)
        else:
            stamp, order = step.entry.stamp, 0
            character = copy_id(plan.game, stamp.character) if stamp else new_id()
        for kind, data, behind in _drafts(step, new_code):
            order = min(max(now, order + 1), MAX_ORDER["referee"])
            changes.append(
                Change(
                    id=f"r{new_id()}",
                    character=character,
                    kind=kind,
                    role="referee",
                    device=DEVICE,
                    at=now,
                    order=order if behind is None else behind,
                    data=data,
                )
            )
    return changes
