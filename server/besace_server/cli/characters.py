"""`besace character …`."""

from pathlib import Path

import click

from besace_rules import fold, fold_game

from ..backups.folder import forget_erased
from ..changes.making import now, referee_change
from ..games.admission import store
from ..storage.database import scrub, transaction
from ..storage.log import Log, open_log
from .games import chosen_game, printable
from .options import data_option, json_option, print_json
from .site import open_site

COPIES_REMAIN = (
    "Phones drop it at their next sync. "
    "Earlier backups that a person made or copied, exports and printed cards still hold its data."
)


@click.group()
def character() -> None:
    """Erase a character."""


def _what_goes(log: Log, character_id: str) -> str | None:
    """None if it is erased already."""
    changes = log.changes_of(character_id) if character_id else []
    if not changes:
        raise click.ClickException(
            f"There is no character {character_id!r} in game {log.game}: "
            "`besace game codes --json` shows their ids."
        )
    if changes[-1]["kind"] == "erase":
        return None
    sheet = fold(changes, fold_game(log.changes_of(None)).settings, now())
    name, player = (sheet.fields["name"], sheet.fields["player"]) if sheet else (character_id, "")
    who = printable(f"{name} ({player})" if player else name)
    return f"{who}, with its sheet, log, private notes and codes"


@character.command()
@click.argument("character_id", metavar="ID")
@click.option("--game", "game_id", metavar="ID", help="The game, needed if there are several.")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@json_option
@data_option
def erase(character_id: str, game_id: str | None, yes: bool, as_json: bool, data: Path) -> None:
    """Erase a character for good, here and on phones. It is safe while serving."""
    with open_site(data), transaction(write=False) as connection:
        log = chosen_game(connection, game_id, lock=False)
        named = _what_goes(log, character_id)
    if named and not yes:
        click.confirm(f"Erase {named}, for good?", abort=True, err=True)
    with open_site(data):
        if named:
            with open_log(log.game, write=True) as locked:
                store(locked, [referee_change("erase", character_id, {})])
        scrub()
        forget_erased(data / "backups")
    if as_json:
        print_json({"game": log.game, "erased": character_id})
    else:
        click.echo(f"Erased {named}." if named else f"{character_id} is already erased.")
        click.echo(COPIES_REMAIN)
