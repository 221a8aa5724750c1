"""A character's fields: what they are now, and what they were when each change was made."""

from dataclasses import asdict
from typing import Any

from .changes import Change, by_referee, rank
from .characteristics import CHARACTERISTICS, derive
from .effects import Danger
from .fields import CHARACTER_FIELDS
from .history import Disagreement, ReviewItem, conflicts, shown, standing
from .settings import DEFAULTS, Settings

BONUSES = tuple(name for name in CHARACTER_FIELDS if name.endswith("_bonus"))
# The scores are missing: one that nobody gave follows the game's setting.
_BLANK: dict[str, Any] = {"player": "", "type": "player", "group": "", **dict.fromkeys(BONUSES, 0)}
_USUAL = _BLANK | dict.fromkeys(Danger, DEFAULTS.starting_score)


def sizes_of(fields: dict[str, Any], settings: Settings) -> dict[str, int]:
    numbers = {name: fields[name] for name in (*CHARACTERISTICS, *BONUSES)}
    return asdict(derive(**numbers, saves_from=settings.saves_from))


class Values:
    """The fields now, and what a referee should see of how they came to be."""

    def __init__(self, create: Change, live: list[Change], settings: Settings) -> None:
        self.create = create
        blank = _BLANK | dict.fromkeys(Danger, settings.starting_score)
        approvals = [c for c in live if c["kind"] == "approve"]
        self.approved = bool(approvals) or by_referee(create)
        self.seen = set(approvals[-1]["data"]["replaces"] if approvals else ())
        sets = [c for c in live if c["kind"] == "set" and c["data"]["field"] in CHARACTER_FIELDS]
        counted = standing(c for c in sets if by_referee(c) or not self.approved)
        # An approval fixes the sets that it saw, but they still clash with one that it did not.
        self.heads = {
            field: each
            for field, each in counted.items()
            if any(c["id"] not in self.seen for c in each)
        }
        given = approvals[-1]["data"]["fields"] if approvals else create["data"]
        values = blank | given | shown(self.heads)
        self.fields = {name: values[name] for name in CHARACTER_FIELDS}

        late = [c for c in sets if not by_referee(c) and c["id"] not in self.seen]
        self.review = (
            [ReviewItem("late_set", (c["id"],)) for c in late]
            if self.approved
            else [ReviewItem("approval", (create["id"],))]
        )
        self.review += conflicts(self.heads) + self._disagreements(approvals)

    def _disagreements(self, approvals: list[Change]) -> list[ReviewItem]:
        rivals = [c for c in approvals[:-1] if c["id"] not in self.seen] + approvals[-1:]
        items: list[ReviewItem] = []
        for field in CHARACTER_FIELDS if len(rivals) > 1 else ():
            heads = self.heads.get(field, [])
            dealt_with = heads and (rank(heads[-1]) > rank(rivals[-1]) or conflicts({field: heads}))
            values = {c["data"]["fields"].get(field, _USUAL.get(field)) for c in rivals}
            if len(values) > 1 and not dealt_with:
                items.append(Disagreement("conflict", tuple(c["id"] for c in rivals), field))
        return items

    def counts(self, edit: Change) -> bool:
        """Whether a set had a say in its time. A player's has none once the sheet is approved."""
        if by_referee(edit) or not self.approved:
            return True
        return edit["id"] in self.seen and not by_referee(self.create)


class Timeline:
    """The fields as the changes go by. An edit acts from then on, and so does its undo."""

    def __init__(self, values: Values, skipped: dict[str, Change]) -> None:
        self._values, self._skipped = values, skipped
        self._first = _BLANK | values.create["data"]
        self.fields = dict(self._first)
        self._edits: dict[str, list[tuple[Change, Any]]] = {}
        self._undos = {undo["id"] for undo in skipped.values()}
        self._passed: set[str] = set()

    def step(self, change: Change) -> bool:
        """Returns whether the fields may have changed."""
        kind, data = change["kind"], change["data"]
        if kind == "set" and self._values.counts(change):
            self._edits.setdefault(data["field"], []).append((change, data["value"]))
        elif kind == "approve":
            seen = set(data["replaces"])
            for field, value in (_BLANK | data["fields"]).items():
                edits = self._edits.setdefault(field, [])
                last = edits[-1][0] if edits else change
                if last["kind"] != "set" or not by_referee(last) or last["id"] in seen:
                    edits.append((change, value))
        elif kind == "undo" and change["id"] in self._undos:
            self._passed.add(change["id"])
        else:
            return False
        for edits in self._edits.values():
            while edits and (undo := self._skipped.get(edits[-1][0]["id"])):
                if undo["id"] not in self._passed:
                    break
                edits.pop()
        self.fields = self._first | {f: edits[-1][1] for f, edits in self._edits.items() if edits}
        return True
