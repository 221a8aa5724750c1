"""`besace game …` and `besace demo`."""

import io
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

import click
import segno
from sqlalchemy import Connection

from besace_rules.fields import NAME

from ..backups.folder import delete_with_backups
from ..changes.shapes import fits
from ..demo import create_demo
from ..games import lifecycle
from ..games.codes import grouped, join_link
from ..storage.database import transaction
from ..storage.log import Log
from .options import data_option, json_option, print_json
from .site import open_site

url_option = click.option(
    "--url",
    envvar="BESACE_URL",
    show_envvar=True,
    default=lambda: f"http://127.0.0.1:{os.environ.get('PORT') or 8000}",
    help="The address that phones open, for links.",
)


def printable(name: str) -> str:
    """Players choose their names, and a terminal obeys control characters."""
    return "".join(letter if letter.isprintable() else " " for letter in name)


def _print_qr(link: str) -> None:
    drawing = io.StringIO()
    segno.make_qr(link).terminal(drawing, compact=True, border=2)
    with suppress(UnicodeEncodeError):
        drawing.getvalue().encode(sys.stdout.encoding)
        for line in drawing.getvalue().splitlines():
            # The blocks draw the light modules, whatever the terminal's own colours.
            click.secho(line, fg="bright_white", bg="black")


def print_codes(codes: dict[str, Any], origin: str) -> None:
    click.secho(f"{printable(codes['name'])} (game {codes['game']})", bold=True)
    for grants in lifecycle.GRANTS:
        code = codes[f"{grants}_code"]
        shown = f"{grouped(code):21}{join_link(origin, code)}" if code else "none: see --replace"
        click.echo(f"{grants.capitalize() + ' code':17}{shown}")
    for character in codes.get("characters", ()):
        click.echo(
            f"{'Character code':17}{grouped(character['code']):21}{printable(character['name'])}"
        )
    if codes["referee_code"]:
        click.echo("\nScan this to join as a referee:")
        _print_qr(join_link(origin, codes["referee_code"]))


def _all_codes(log: Log) -> dict[str, Any]:
    characters = sorted(lifecycle.character_codes(log), key=lambda each: each["name"].casefold())
    return {**lifecycle.game_codes(log), "characters": characters}


def _report(codes: dict[str, Any], url: str, as_json: bool) -> None:
    if as_json:
        print_json(codes)
    else:
        print_codes(codes, url)


def chosen_game(connection: Connection, game_id: str | None, *, lock: bool) -> Log:
    known = lifecycle.game_ids(connection)
    if game_id is None and len(known) == 1:
        game_id = known[0]
    if game_id not in known:
        problem = f"There is no game {game_id!r}" if game_id else "Name a game by its id"
        raise click.ClickException(f"{problem}: `besace game list` shows them.")
    return Log(connection, game_id, lock=lock)


@click.group()
def game() -> None:
    """Create, list and delete games, and show their codes."""


@game.command()
@click.argument("name")
@url_option
@json_option
@data_option
def new(name: str, url: str, as_json: bool, data: Path) -> None:
    """Create a game, and print its codes."""
    if not fits(NAME)(name):
        raise click.BadParameter(
            f"must be 1 to {NAME['max']} characters of text", param_hint="NAME"
        )
    with open_site(data), transaction(write=True) as connection:
        codes = lifecycle.game_codes(lifecycle.create_game(connection, name))
    _report(codes, url, as_json)


@game.command("list")
@json_option
@data_option
def list_games(as_json: bool, data: Path) -> None:
    """List the games, oldest first."""
    with open_site(data), transaction(write=False) as connection:
        ids = lifecycle.game_ids(connection)
        found = [lifecycle.summary(Log(connection, each, lock=False)) for each in ids]
    if as_json:
        print_json({"games": found})
        return
    for each in found:
        counts = f"{each['characters']} characters, {each['changes']} changes"
        click.echo(f"{each['game']}  {printable(each['name'])}  ({counts})")
    if not found:
        click.echo("No game yet: `besace game new NAME` creates one.")


@game.command()
@click.argument("game_id", metavar="[GAME]", required=False)
@click.option("--replace", type=click.Choice(lifecycle.GRANTS), help="First replace that code.")
@url_option
@json_option
@data_option
def codes(game_id: str | None, replace: str | None, url: str, as_json: bool, data: Path) -> None:
    """Print a game's codes and its characters'. GAME is its id, needed if there are several."""
    with open_site(data), transaction(write=bool(replace)) as connection:
        log = chosen_game(connection, game_id, lock=bool(replace))
        if replace:
            lifecycle.replace_code(log, replace)
        found = _all_codes(log)
    _report(found, url, as_json)


@game.command()
@click.argument("game_id", metavar="GAME")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@json_option
@data_option
def delete(game_id: str, yes: bool, as_json: bool, data: Path) -> None:
    """Delete a game for good, with its characters, codes and devices."""
    with open_site(data), transaction(write=False) as connection:
        found = lifecycle.summary(chosen_game(connection, game_id, lock=False))
    named = f"{printable(found['name'])} and its {found['characters']} characters"
    if not yes:
        click.confirm(f"Delete {named} for good?", abort=True, err=True)
    with open_site(data):
        delete_with_backups(data / "backups", game_id)
    if as_json:
        print_json({"deleted": game_id})
    else:
        click.echo(f"Deleted {named}.")


@click.command()
@url_option
@json_option
@data_option
def demo(url: str, as_json: bool, data: Path) -> None:
    """Create a sample game in full swing, and print its codes."""
    with open_site(data), transaction(write=True) as connection:
        found = _all_codes(create_demo(connection))
    _report(found, url, as_json)
