"""Taking erased characters out of one game's backup, which otherwise stays as it was."""

import secrets
from collections.abc import Iterator
from pathlib import Path

from besace_rules import Change

from ..games.erasure import FORGOTTEN_DEVICE, blank, chooses_row, subject_of
from ..storage.log import to_json
from .file import read_backup, write_lines


def erase_from(file: Path, tombstones: list[Change]) -> None:
    """Blanks take the places of their changes and the tombstones come last, so cursors go on."""
    due = {tombstone["character"]: tombstone for tombstone in tombstones}
    header = {"erased": list(due)}
    choices = set()  # the fields of the import choices that name one of them
    for change in (content["change"] for name, content in read_backup(file) if name == "entry"):
        if change["kind"] == "erase":
            due.pop(change["character"], None)
        elif chooses_row(change) and subject_of(change) in due:
            choices.add(change["data"]["field"])

    def lines() -> Iterator[str]:
        head, tag = 0, secrets.token_urlsafe(8)
        for name, content in read_backup(file):
            if name == "game":
                head = content["head"]
                content.update({"head": head + len(due), "tag": tag} if due else {})
            elif name == "device":
                content.update(FORGOTTEN_DEVICE if content["character"] in due else {})
            elif (change := content["change"])["character"] in due:
                if change["id"] == due[change["character"]]["id"]:
                    continue
                content["change"] = blank(change["id"], change["character"])
            elif chooses_row(change) and change["data"]["field"] in choices:
                content["change"] = blank(change["id"], None)
            yield to_json({name: content})
        for position, tombstone in enumerate(due.values(), head + 1):
            yield to_json({"entry": {"position": position, "tag": tag, "change": tombstone}})

    write_lines(file, header, lines())
