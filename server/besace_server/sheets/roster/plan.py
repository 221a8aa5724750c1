"""What importing a roster would do to a game's characters."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from besace_rules import Change, Sheet
from besace_rules.changes import by_referee
from besace_rules.fields import CHARACTER_FIELDS, REQUIRED_FIELDS
from besace_rules.history import live_changes, standing
from besace_rules.spelling import tidy

from ... import progress
from ...changes.making import new_code, new_id
from ...games.folding import outlines, whole, without_play
from ..layout import Column
from ..merge import Ledger, digest, merge
from ..plan import Json, Plan, grouped
from ..problems import Problem, SheetError
from .belongings import Belongings, in_words, read_belongings
from .cells import BELONGINGS, fields_of
from .columns import guess_columns, is_personal
from .headers import DANGERS, target_of
from .matching import Character, copy_id, match
from .names import Names
from .repeats import drop_copied_stamps, identity, person, settle_repeats
from .rows import Entry, read_entries

_MATCHED_BY = ("create", "import")


def details_of(live: list[Change]) -> dict[str, str]:
    """By field, the names of a character's details."""
    heads = standing(change for change in live if change["kind"] == "secret")
    return {f: value["name"] for f, each in heads.items() if (value := each[-1]["data"]["value"])}


class RosterPlan(Plan):
    subject = "roster"
    guess = staticmethod(target_of)

    def make(self) -> Sequence[Entry]:
        if len(self.columns) < 2:
            raise SheetError("not_a_roster")
        characters, erased, details = [], set(), dict[str, str]()
        for character, sheet, changes in outlines(self.log, self.game):
            if sheet:
                details |= details_of(live := live_changes(changes))
                matched_by = [change for change in live if change["kind"] in _MATCHED_BY]
                for change in matched_by:
                    change["data"].pop("cells", None)  # They are large, and read again if needed.
                read = partial(whole, self.log, self.game, character, self.now)
                characters.append(Character(sheet, matched_by, read))
            elif any(change["kind"] == "erase" for change in changes):
                erased.add(character)
        self.names, self.characters = Names(self.game.grimoire, details), list[Json]()
        entries = self._read()
        drop_copied_stamps(entries)
        self._choose(entries, {each.sheet.id: each.sheet.fields["name"] for each in characters})
        for entry in entries:
            own = entry.stamp.character if entry.stamp and not entry.choice else None
            if own and erased & {own, copy_id(self.log.game, own)}:
                entry.held = entry.remark("erased")
        settle_repeats(entries)
        pairs = match(entries, characters, self.log.game)
        mapped = {name for column in self.columns for name in fields_of(column)}
        missing = tuple(name for name in REQUIRED_FIELDS if name not in mapped)
        # A file without the characteristics can still update characters, but it can add none.
        if not entries or (missing and not pairs):
            self.refusal = (
                Problem("missing_columns", {}, missing) if missing else Problem("no_rows")
            )
            return []
        good = [entry for entry in entries if not entry.held and not entry.problems]
        for number, entry in enumerate(good, 1):
            progress.report("Comparing the rows", number, len(good))
            lacking = tuple(name for name in REQUIRED_FIELDS if name not in entry.cells)
            if lacking and entry.line not in pairs:
                entry.problems.append(Problem("blank", {}, lacking, entry.line))
            else:
                self._plan(entry, pairs.get(entry.line))
        listed = {character.sheet.id for character in pairs.values()}
        gone = (c.sheet for c in characters if c.imports() and c.sheet.id not in listed)
        self.absent = [sheet.fields["name"] for sheet in gone if not sheet.archived]
        return entries

    def _read(self) -> list[Entry]:
        entries, titles = list[Entry](), [*self.layout.titles]
        for block in self.layout.blocks:
            self.questions += [*self.names.claim(block.columns)]
            self.check_targets()
            self.questions += guess_columns(block)
            if any("name" in fields_of(column) for column in block.columns):
                found, notices = read_entries(block, titles)
                entries, self.notices = entries + found, self.notices + notices
            elif block is not self.layout.blocks[0]:
                entries.append(Entry(line := block.header.line, held=Problem("unread", line=line)))
        for entry in entries:
            read_belongings(entry, self.names)
        kept = (c for c in self.columns if c.target == "detail" and is_personal(c))
        self.notices += [column.place(Problem("personal")) for column in kept]
        del self.targets["counter"]
        self.targets |= {f"counter.{c['id']}": c["name"] for c in self.game.grimoire.counters}
        return entries

    def _choose(self, entries: list[Entry], names: dict[str, str]) -> None:
        rows = [(identity(entry), entry.held and entry.held.cause) for entry in entries]
        twice = grouped((row, row) for row in rows)
        keys = [
            (row, sorted(entry.cells.items()), entry.submitted) if twice[row][1:] else row
            for entry, row in zip(entries, rows, strict=True)
        ]
        self.choose(entries, keys, names)
        for entry in entries:
            entry.stamp = None if entry.apart and entry.choice else entry.stamp

    def _meant(self, name: str, cell: Any) -> Any:
        """What a cell means, even if it is blank."""
        blanks = {"type": "player", **dict.fromkeys(DANGERS, self.game.settings.starting_score)}
        return blanks.get(name, 0 if name.endswith("_bonus") else "") if cell is None else cell

    def _plan(self, entry: Entry, character: Character | None) -> None:
        before = entry.edits[:], entry.notices[:]
        # Most rows have not changed, and it takes no whole sheet to see it.
        if character and (entry.stamp or character.imports()):
            read = self.log.changes_of if entry.stamp else partial(without_play, self.log)
            changes = read(character.sheet.id)
            if not self._merge(entry, character, character.sheet, changes):
                return
            entry.edits, entry.notices = before
            self.characters.pop()
        sheet, changes = character.whole() if character else (None, [])
        self.write(self._merge(entry, character, sheet, changes))

    def _merge(
        self, entry: Entry, character: Character | None, sheet: Sheet | None, changes: list[Change]
    ) -> list[Change]:
        """Fills in the entry's report, and returns what it would write."""
        stamp = entry.stamp
        entry.id = (
            sheet.id if sheet else copy_id(self.log.game, stamp.character) if stamp else new_id()
        )
        ledger = Ledger(entry.id, changes, self.device, self.now)
        # An export keeps its own memory, so that it never makes a registration sheet look changed.
        export = digest(stamp, 12) if stamp and stamp.character == entry.id else None
        fields = {name: self._meant(name, None) for name in CHARACTER_FIELDS} | (
            sheet.fields if sheet else {}
        )
        fields |= {name: self._meant(name, cell) for name, cell in entry.cells.items()}
        self.characters.append(fields)
        if character:
            entry.action, entry.about = "match", {key: fields[key] for key in ("name", "player")}
            changed = self._update(entry, character, ledger, export)
            read = changed if export or not changed else entry.cells
        else:
            entry.action, entry.about, read = "add", {"fields": fields}, entry.cells
            ledger.write("create", fields)
            ledger.write("code", {"code": new_code(), "replaces": []})
        # The import comes first in the log, so that every later put is known to have its trace.
        memory: Json = {"fields": read} | ({"export": export} if export else {})
        traces, own = {}, len(entry.edits)
        if entry.others:
            ledger.write("import", memory)
            source = digest([column.title for column in self.columns], 12)
            traces = Belongings(entry, sheet, ledger, self.names, self.game).merge(export, source)
            memory["cells"] = [{"name": field, "value": trace} for field, trace in traces.items()]
            entry.edits[own:] = [in_words(edit, self.language) for edit in entry.edits[own:]]
        elif read:
            ledger.write("import", memory)
        given = [
            e.label + f" {e.new}" * (e.field in ("counter", "detail", "items"))
            for e in entry.edits
            if e.old != e.new
        ]
        entry.about |= {"summary": ", ".join(given)} if given and not sheet else {}
        entry.edits = entry.edits if sheet else []
        return ledger.written if read or traces else []

    def _update(
        self, entry: Entry, character: Character, ledger: Ledger, export: str | None
    ) -> Json:
        """Merges the cells of the sheet's own fields, and returns those that have changed."""
        sheet, before, created = character.sheet, character.last_read(export), character.create
        approval = next((c["data"] for c in reversed(ledger.live) if c["kind"] == "approve"), None)
        seen = approval["replaces"] if approval else ()
        sets = (c for c in ledger.live if c["kind"] == "set" and c["id"] not in seen)
        ledger.heads = {f: h for f, h in ledger.heads.items() if f not in CHARACTER_FIELDS}
        ledger.heads |= standing(c for c in sets if by_referee(c) or not sheet.approved)
        current = {name: tidy(v) if isinstance(v, str) else v for name, v in sheet.fields.items()}

        def was(name: str, value: Any) -> bool | None:
            if name in before:
                return bool(value == self._meant(name, before[name]))
            return entry.stamp.exported(name, value) if export and entry.stamp else None

        def by_hand(name: str) -> bool:
            typed = (
                by_referee(created) and created["device"] != self.device and name in created["data"]
            )
            blank = current[name] == "" or (current[name] == 0 and name.endswith("_bonus"))
            return name in ledger.heads or (bool(typed or approval) and not blank)

        # With nothing to compare, a blank cell says nothing.
        cells = {
            n: self._meant(n, c) if n in before or export else c for n, c in entry.cells.items()
        }
        edits = [
            *merge(
                {n: "" if c is None else c for n, c in cells.items()},
                current,
                was,
                entry.prefer,
                by_hand,
            )
        ]
        for edit in edits:
            if edit.old != edit.new or edit.field in ledger.heads:
                ledger.assign("set", edit.field, edit.new, edit.kept, sheet.fields[edit.field])
            players = {person(str(edit.old)), person(str(edit.new))}
            if edit.field == "player" and len(players) == 2 and all(players):
                entry.notices.append(entry.remark("same_code", other=edit.old))
        if sheet.archived or sheet.status == "dead":
            entry.notices.append(entry.remark("archived" if sheet.archived else "dead"))
        entry.edits += edits
        return {edit.field: entry.cells[edit.field] for edit in edits}

    def describe(self, column: Column) -> Json:
        counter = {"counter": column.of.partition(".")[2]} if column.target == "counter" else {}
        return super().describe(column) | counter | {"personal": is_personal(column)}

    def is_ignored(self, column: Column) -> bool:
        return not fields_of(column) and column.target not in ("id", *BELONGINGS)

    def report(self) -> Json:
        return {"characters": self.characters, **super().report()}
