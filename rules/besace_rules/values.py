"""A character's fields: what they are now, and what they were when each change was made."""

from functools import lru_cache
from typing import Any

from .changes import Change, by_referee, rank
from .characteristics import CHARACTERISTICS, VALUES, derive
from .effects import Danger
from .fields import CHARACTER_FIELDS
from .history import Disagreement, ReviewItem, conflicts, shown, standing
from .requests import Request
from .resistances import SCORES
from .settings import DEFAULTS, Settings

BONUSES = tuple(name for name in CHARACTER_FIELDS if name.endswith("_bonus"))
# The scores are missing: one that nobody gave follows the game's setting.
_BLANK: dict[str, Any] = {"player": "", "type": "player", "group": "", **dict.fromkeys(BONUSES, 0)}
_USUAL = _BLANK | dict.fromkeys(Danger, DEFAULTS.starting_score)
_derive = lru_cache(1000)(derive)


def sizes_of(fields: dict[str, Any], settings: Settings) -> dict[str, int]:
    numbers = {name: fields[name] for name in (*CHARACTERISTICS, *BONUSES)}
    return vars(_derive(**numbers, saves_from=settings.saves_from))


def _includes(given: Change | None, bought: Request) -> bool:
    """Whether a value has that advance in it: a later set does, and an approval that lists it."""
    if given and given["kind"] == "approve":
        return bought.change["id"] in given["data"]["replaces"]
    return bool(given and rank(given) > rank(bought.since))


def _raised(
    fields: dict[str, Any], advances: list[Request], givers: dict[str, Change]
) -> tuple[dict[str, Any], list[tuple[str, Request, bool]]]:
    """The fields with the advances that they lack. Of each: its field, and whether it had room."""
    raised, applied = dict(fields), []
    for bought in advances:
        for each in bought.change["data"]["raises"]:
            if not _includes(givers.get(of := each["of"]), bought):
                top = (VALUES if of in CHARACTERISTICS else SCORES)[-1]
                applied.append((of, bought, raised[of] + each["by"] <= top))
                raised[of] = min(top, raised[of] + each["by"])
    return raised, applied


class Values:
    """The fields now, and what a referee should see of how they came to be."""

    def __init__(
        self, create: Change, live: list[Change], settings: Settings, bought: list[Request]
    ) -> None:
        self.create = create
        self.advances = [each for each in bought if each.change["data"].get("raises")]
        self.blank = blank = _BLANK | dict.fromkeys(Danger, settings.starting_score)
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
        givers = dict.fromkeys(values, approvals[-1]) if approvals else {}
        givers |= {field: each[-1] for field, each in self.heads.items()}
        values, _ = _raised(values, self.advances, givers)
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
        self._due = {each.since["id"]: each for each in values.advances}
        self._advances: list[Request] = []
        self._applied: list[tuple[str, Request, bool]] = []
        # The advances that gave nothing: past the range, or under a set that is no higher.
        self.lost: list[str] = []

    def step(self, change: Change) -> bool:
        """Returns whether the fields may have changed."""
        kind, data = change["kind"], change["data"]
        if kind == "set" and self._values.counts(change):
            self._edits.setdefault(data["field"], []).append((change, data["value"]))
            for of, bought, _ in self._applied if change["id"] not in self._skipped else ():
                if of == data["field"] and data["value"] <= self.fields[of]:
                    self.lost.append(bought.change["id"])
        elif change["id"] in self._due:
            self._advances.append(self._due[change["id"]])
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
        if self._advances:
            givers = {field: edits[-1][0] for field, edits in self._edits.items() if edits}
            raised, self._applied = _raised(
                self._values.blank | self.fields, self._advances, givers
            )
            self.fields |= {of: raised[of] for of, _, _ in self._applied}
            self.lost += [
                b.change["id"] for _, b, fits in self._applied if b.since is change and not fits
            ]
        return True
