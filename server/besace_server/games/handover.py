"""A referee's sealed bundle, brought by whichever phone finds signal first."""

import base64
import hmac
from typing import Any

from besace_rules.fields import ID
from besace_rules.kinds import KINDS

from ..changes.compression import MAX_BYTES, RAW_DEFLATE, inflate, parse_json, too_large
from ..changes.making import ROLES
from ..changes.shapes import fits
from ..changes.validation import Problem, problem_with
from ..errors import RefusalError
from ..storage.log import open_log
from .admission import MAX_CHANGES, Batch, Rejection
from .codes import live_codes

VERSIONS = (1, 2)  # the rows of the second may name their action
SEAL_BYTES = 16
# Each stands as the byte of its rank, which JSON never holds. Also in the app's `bundle.ts`.
PHRASES = (
    b'{"g":" ","c":" ","r":[[" ","roll"," ","override"," ","adjust"," ","set"," {"event": '
    b',"danger":" \t \n ","score": ,"dice":[ \r ],"criticals": ,"outcome":" '
    b',"turn_seconds": ,"lethal": true false ,"countdown_face": ,"length":{"unit":" ","amount": '
    b'"condition":" ,"reason":" failure success partial ,"pool":" "replaces":[ ,"effect":{"id":" '
    b'],"field":"'
).split(b" ")

_is_id = fits(ID)


def _malformed(what: str) -> RefusalError:
    return RefusalError(400, "malformed", f"This is not a bundle: {what}.")


def _decode(text: str) -> bytes:
    bare = text.rstrip("=")
    try:
        return base64.b64decode(bare + "=" * (-len(bare) % 4), altchars="-_", validate=True)
    except ValueError:
        raise _malformed("the bundle and its seal must be in base64url") from None


def _change(row: Any, character: str | None) -> Any:
    """The change that a compact row stands for. A row that is none is rejected on its own."""
    match row:
        case [str(id_), kind, device, int(at), int(lead), data, *more] if type(lead) is int:
            return {
                "id": id_,
                "character": character,
                "kind": kind,
                "role": ROLES.get(id_[:1]),
                "device": device,
                "at": at,
                "order": at + lead,
                "data": data,
                **({"action": more[0]} if more else {}),
            }
    return None


def _spelled_out(content: bytes) -> bytes:
    for rank, phrase in enumerate(PHRASES):
        if len(content) + content.count(rank) * (len(phrase) - 1) > MAX_BYTES:
            raise too_large(MAX_BYTES)
        content = content.replace(bytes([rank]), phrase)
    return content


def _unpack(bundle: bytes) -> tuple[str, list[Any]]:
    if not bundle or bundle[0] < VERSIONS[0]:
        raise _malformed("it has no version")
    if bundle[0] > VERSIONS[-1]:
        raise RefusalError(400, "newer_format", "This bundle needs a newer version of the server.")
    content = parse_json(_spelled_out(inflate(bundle[1:], RAW_DEFLATE)))
    if type(content) is not dict or not (_is_id(content.get("g")) and _is_id(content.get("c"))):
        raise _malformed("it names no game and character")
    own, shared = content.get("r"), content.get("s", [])
    if type(own) is not list or type(shared) is not list:
        raise _malformed("it has no list of changes")
    changes = [_change(row, content["c"]) for row in own] + [_change(row, None) for row in shared]
    return content["g"], changes


def _problem(change: Any) -> Problem | None:
    if problem := problem_with(change):
        return problem
    gives_character = change["kind"] == "code" and change["character"]
    if change["kind"] == "erase" or (KINDS[change["kind"]]["private"] and not gives_character):
        return Problem("forbidden", "A bundle never carries this kind of change.")
    return None


def _seal(code: str, bundle: bytes) -> bytes:
    return hmac.digest(code.encode("ascii"), bundle, "sha256")[:SEAL_BYTES]


def receive(bundle: str, seal: str) -> list[Rejection]:
    """Store a bundle's changes if a live referee code sealed it. Returns those that it rejects."""
    content, claimed = _decode(bundle), _decode(seal)
    game, changes = _unpack(content)
    with open_log(game) as log:
        keys = [
            c["data"]["code"] for c in live_codes(log.of_kind("code", None).values(), "referee")
        ]
    if not any(hmac.compare_digest(_seal(key, content), claimed) for key in keys):
        raise RefusalError(403, "bad_seal", "No referee of this game sealed this bundle.")
    # A character's whole history can be longer than one sync.
    rejected: list[Rejection] = []
    with open_log(game, write=True) as log:
        for start in range(0, len(changes), MAX_CHANGES):
            batch = Batch(changes[start : start + MAX_CHANGES], check=_problem)
            batch.store_within_quota(log)
            rejected += [{**each, "index": start + each["index"]} for each in batch.rejected]
    return rejected
