"""What an import would do to a game: the preview, and the changes that carry it out."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from besace_rules import Change, Settings, Sheet, fold, fold_game
from besace_rules.actions import undone
from besace_rules.changes import by_referee
from besace_rules.fields import CHARACTER_FIELDS, MAX_ORDER, REQUIRED_FIELDS
from besace_rules.history import in_order, standing

from ..changes.making import new_code, new_id, referee_change
from ..storage.log import Log
from .cells import BELONGINGS, Value
from .choices import apply_choices
from .entries import Entry, read_entries
from .giving import DEVICE, ID_LENGTH, Gift, Giver
from .grid import spelling, tidy
from .headers import DANGERS
from .layout import Layout
from .matching import Character, copy_id, match
from .problems import Problem
from .repeats import drop_copied_stamps, person, settle_repeats
from .stamp import digest

WHOLE_COLUMN = (
    "as_blank",
    "assumed_order",
)  # notices that are given once, and put no line in doubt


@dataclass(frozen=True)
class Edit:
    field: str
    old: Value
    new: Value
    replaces: list[str]
    conflict: bool = False  # a referee gave it a value too: that stays, and both go to review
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
    gifts: tuple[Gift, ...] = ()


@dataclass
class Plan:
    game: str
    layout: Layout
    notices: list[Problem]
    order: int  # the highest among the game's own changes
    refusal: Problem | None = None  # nothing can be imported until the columns are corrected
    entries: list[Entry] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    absent: list[str] = field(default_factory=list)  # imported before, and no longer in the file
    chosen: dict[int, tuple[str, list[str]]] = field(default_factory=dict)  # see `apply_choices`


def sheets_of(
    log: Log, now: int, erased: set[str] | None = None
) -> Iterator[tuple[Sheet, list[Change]]]:
    """Each character's sheet and changes, one in memory at a time. `erased` collects those ids."""
    game = fold_game(log.changes_of(None))
    for character, changes in log.by_character():
        if sheet := fold(changes, game.settings, now, grimoire=game.grimoire):
            yield sheet, changes
        elif erased is not None and changes[-1]["kind"] == "erase":
            erased.add(character)


def _character(sheet: Sheet, changes: list[Change], *, whole: bool) -> Character:
    skipped = undone(ordered := in_order(changes))
    kept = (c for c in ordered if c["kind"] in ("create", "set", "approve", "import"))
    live = [c for c in kept if c["id"] not in skipped]
    return Character(sheet, live, ordered[-1]["order"], changes if whole else [])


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
    created = next(c for c in character.live if c["kind"] == "create")
    typed = by_referee(created) and created["device"] != DEVICE and name in created["data"]
    blank = old == "" or (old == 0 and name.endswith("_bonus"))
    vouched = (typed or approval is not None) and not heads and not blank and not was(old)
    return Edit(name, old, new, stale, bool(rivals) or vouched, rivals)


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


def _with_gifts(step: Step, giver: Giver) -> Step:
    entry, changes = step.entry, step.character.changes if step.character else []
    gifts = [
        *giver.gifts(entry.given, changes, step.export, entry.stamp.mark if entry.stamp else "")
    ]
    entry.notices += (
        entry.remark(f"not_followed-{gift.of}", other=gift.name) for gift in gifts if not gift.data
    )
    return replace(step, gifts=tuple(gifts))


def _warnings(step: Step, character: Character) -> Iterator[Problem]:
    if character.sheet.archived or character.dead:
        yield step.entry.remark("archived" if character.sheet.archived else "dead")
    for edit in step.edits:
        players = {person(str(edit.old)), person(str(edit.new))}
        if edit.field == "player" and len(players) == 2 and all(players):
            yield step.entry.remark("same_code", other=edit.old)


def plan_import(layout: Layout, log: Log, now: int) -> Plan:
    game = log.changes_of(None)
    order = max((change["order"] for change in game), default=0)
    plan = Plan(log.game, layout, [*layout.table.notices, *layout.questions], order)
    gives = any(column.target in BELONGINGS for column in layout.columns)
    erased: set[str] = set()
    characters = [_character(*each, whole=gives) for each in sheets_of(log, now, erased)]
    mapped = {name for column in layout.columns for name in column.fields}
    missing = Problem("missing_columns", {}, tuple(n for n in REQUIRED_FIELDS if n not in mapped))
    entries, unread, notices = read_entries(layout) if "name" in mapped else ([], [], [])
    drop_copied_stamps(entries)
    names = {each.sheet.id: each.sheet.fields["name"] for each in characters}
    chosen = apply_choices(entries, layout.choices, game, names)
    for entry in entries:
        own = entry.stamp.character if entry.stamp and not entry.choice else None
        if own and erased & {own, copy_id(log.game, own)}:
            entry.held = entry.remark("erased")
    settle_repeats(entries)
    pairs = match(entries, characters, log.game)
    # A file without the characteristics can still update characters, but it can add none.
    if not entries or (missing.fields and not pairs):
        return replace(plan, refusal=missing if missing.fields else Problem("no_rows"))

    rules = fold_game(game)
    blanks = _blanks(rules.settings)
    giver = Giver(rules, now, [c.title for c in layout.columns if c.target == "knows"])
    once: dict[object, Problem] = {}
    for entry in entries:
        character = pairs.get(entry.line)
        if entry.held:
            (notices if entry.held.cause == "total" else plan.problems).append(entry.held)
            continue
        if missing.fields and not character and not entry.problems:
            entry.problems.append(replace(missing, cause="blank", line=entry.line))
        plan.problems += entry.problems
        if entry.problems:
            continue
        step = _update(entry, character, blanks) if character else _addition(entry, blanks)
        plan.steps.append(_with_gifts(step, giver) if gives else step)
        entry.notices += _warnings(step, character) if character else ()
        for notice in entry.notices:
            if notice.cause in WHOLE_COLUMN:
                once.setdefault((notice.column, str(notice.details)), replace(notice, line=None))
            else:
                plan.notices.append(notice)
    listed = {character.sheet.id for character in pairs.values()}
    gone = (c.sheet for c in characters if c.imports() and c.sheet.id not in listed)
    plan.absent = [sheet.fields["name"] for sheet in gone if not sheet.archived]
    plan.notices += [*once.values(), *notices]
    return replace(plan, entries=entries, chosen=chosen, problems=plan.problems + unread)


def _drafts(step: Step) -> Iterator[tuple[str, dict[str, Any], int | None]]:
    """Each change's kind and data, and its order if it must not come last."""
    if step.character is None:
        yield "create", step.fields, None
        yield "code", {"code": new_code(), "replaces": []}, None
    for edit in step.edits:
        # In a conflict the last set shows, so the file's goes just before the referee's.
        behind = max(0, edit.rivals[-1]["order"] - 1) if edit.rivals else None
        yield "set", {"field": edit.field, "value": edit.new, "replaces": edit.replaces}, behind
        if edit.conflict and not edit.rivals:
            # A value given at creation or approval is not a set, and review only compares sets.
            yield "set", {"field": edit.field, "value": edit.old, "replaces": []}, None
    for gift in step.gifts:
        if gift.data:
            yield "put", gift.data, max(0, gift.rivals[-1]["order"] - 1) if gift.rivals else None
    if step.read:
        export = {"export": step.export} if step.export else {}
        yield "import", {"fields": step.read, **export}, None


def changes_of(plan: Plan, now: int) -> list[Change]:
    changes: list[Change] = []
    ids = {}

    def write(character: str | None, kind: str, data: dict[str, Any], order: int) -> None:
        change = referee_change(kind, character, data)
        change.update({"device": DEVICE, "at": now, "order": min(order, MAX_ORDER["referee"])})
        changes.append(change)

    for step in plan.steps:
        if step.character:
            character, order = step.character.sheet.id, step.character.order
        else:
            stamp, order = step.entry.stamp, 0
            character = copy_id(plan.game, stamp.character) if stamp else new_id()
        ids[step.entry.line] = character
        for kind, data, behind in _drafts(step):
            order = max(now, order + 1)
            write(character, kind, data, order if behind is None else behind)
            if kind == "put":
                changes[-1]["id"] = f"r{step.export or ''}{new_id(ID_LENGTH)}"
    for entry in plan.entries:
        if entry.line in plan.chosen and (entry.line in ids or entry.choice in ("skip", None)):
            name, replaces = plan.chosen[entry.line]
            value = f"add {ids[entry.line]}" if entry.choice == "add" else entry.choice
            data = {"field": name, "value": value, "replaces": replaces}
            write(None, "secret", data, max(now, plan.order + 1))
    return changes
