"""What the commands that import and export spreadsheets share."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from shutil import copyfileobj
from typing import Any, BinaryIO

import click

from ..sheets import transfer
from ..sheets.grid import MAX_BYTES
from ..sheets.problems import RosterError
from ..sheets.table import WRITERS, Table
from ..sheets.terms import LANGUAGES, Language
from ..storage.database import transaction
from .games import chosen_game, printable
from .options import data_option, json_option, print_json
from .site import open_site

Command = Callable[..., None]
Decorator = Callable[[Command], Command]

_game_option = click.option("--game", help="The game's id. Optional if there is only one.")


def _parameters(*own: Decorator) -> Decorator:
    def decorate(command: Command) -> Command:
        for parameter in reversed((*own, json_option, data_option)):
            command = parameter(command)
        return command

    return decorate


def import_parameters(subject: str, *own: Decorator) -> Decorator:
    return _parameters(
        click.argument("file", type=click.File("rb")),
        _game_option,
        click.option("--dry-run", is_flag=True, help="Show what would happen, and store nothing."),
        click.option(
            "--sheet", help=f"The workbook's sheet. Default: the one most like a {subject}."
        ),
        *own,
        click.option(
            "--language", type=click.Choice(LANGUAGES), default="en", help="Of the problems."
        ),
    )


def export_parameters(*own: Decorator) -> Decorator:
    return _parameters(
        click.argument("file", type=click.Path(dir_okay=False, path_type=Path)),
        _game_option,
        *own,
        click.option("--language", type=click.Choice(LANGUAGES), default="fr", show_default=True),
    )


def _game_id(game: str | None) -> str:
    with transaction(write=False) as connection:
        return chosen_game(connection, game, lock=False).game


@contextmanager
def importing(
    file: BinaryIO, game: str | None, data: Path, language: Language
) -> Iterator[tuple[str, bytes]]:
    """Gives the game's id and the file's content, and words a refusal of that file."""
    content = file.read(MAX_BYTES + 1)
    with open_site(data):
        try:
            yield _game_id(game), content
        except RosterError as error:
            raise click.ClickException(printable(error.problem.message(language))) from None


def print_report(result: dict[str, Any], done: list[str], *, dry_run: bool, as_json: bool) -> None:
    """As JSON, or else the lines of what was `done`, the remarks and a tally."""
    if as_json:
        print_json(result)
        return
    left_out = len({problem["line"] for problem in result["problems"]})
    lines = [
        *done,
        *(notice["message"] for notice in result["notices"]),
        *(f"! {problem['message']}" for problem in result["problems"]),
        f"{len(result['added'])} added, {len(result['changed'])} changed, "
        f"{result['unchanged']} unchanged, {left_out} left out.",
    ]
    if dry_run:
        lines.append("Dry run: nothing was stored.")
    click.echo("\n".join(map(printable, lines)))


def write_table(
    file: Path,
    game: str | None,
    data: Path,
    table_of: Callable[..., Table],
    *,
    as_json: bool,
    mode: int = 0o666,
) -> None:
    extension = file.suffix.lower().removeprefix(".")
    if extension not in WRITERS:
        raise click.BadParameter("must end in .xlsx or .csv", param_hint="FILE")
    with open_site(data):
        made = transfer.export(_game_id(game), extension, table_of)
    try:
        with made, open(file, "wb", opener=partial(os.open, mode=mode)) as output:
            copyfileobj(made, output)
    except OSError as error:
        raise click.ClickException(f"Cannot write {file}: {error.strerror}.") from None
    if as_json:
        print_json({"file": str(file)})
    else:
        click.echo(f"Wrote {file}.")
