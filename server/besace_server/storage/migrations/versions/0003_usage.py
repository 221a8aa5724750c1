"""What players have written on each character, and each character's devices."""

import json
from itertools import groupby
from typing import Any

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Text, text

revision = "0003"
down_revision = "0002"


def _usage(rows: list[Any]) -> dict[str, Any]:
    changes = [json.loads(row.body) for row in rows]
    sizes = [
        len(row.body.encode())
        for row, change in zip(rows, changes, strict=True)
        if change["role"] == "player"
    ]
    rulings = [change for change in changes if change["role"] == "referee"]
    undone = {change["data"]["change"] for change in rulings if change["kind"] == "undo"}
    return {
        "owner": rows[0].owner,
        "game": rows[0].game,
        "since": rows[0].position,
        "changes": len(sizes),
        "bytes": sum(sizes),
        "created": any(change["kind"] == "create" for change in changes),
        "approved": any(
            change["kind"] == "create"
            or (change["kind"] == "approve" and change["id"] not in undone)
            for change in rulings
        ),
    }


def upgrade() -> None:
    usage = op.create_table(
        "usage",
        Column("owner", Text, primary_key=True),
        Column("game", Text, nullable=False),
        *(Column(name, BigInteger, nullable=False) for name in ("since", "changes", "bytes")),
        *(Column(name, Boolean, nullable=False) for name in ("created", "approved")),
    )
    op.create_index("usage_by_game", "usage", ["game", "approved"])
    op.create_index("devices_by_character", "devices", ["game", "character"])
    query = text(
        "SELECT owner, game, position, body FROM changes WHERE owner <> game || '/'"
        " ORDER BY owner, position"
    )
    with op.get_bind().execute(query.execution_options(yield_per=1000)) as rows:
        counted = [_usage(list(own)) for _, own in groupby(rows, lambda row: row.owner)]
    op.bulk_insert(usage, counted)
