"""`besace backup` and `besace restore`."""

from datetime import UTC, datetime
from pathlib import Path

import click

from ..backups import restore_backup, write_backup
from .options import data_option, json_option, print_json
from .site import open_site

DATED = "besace-%Y%m%d-%H%M%S.jsonl.gz"
ANY_DATED = f"besace-{'[0-9]' * 8}-{'[0-9]' * 6}.jsonl.gz"


def _prune(newest: Path, keep: int) -> None:
    others = sorted(set(newest.parent.glob(ANY_DATED)) - {newest}, reverse=True)
    for old in others[keep - 1 :]:
        old.unlink()


def _report(done: str, file: Path, games: list[str], as_json: bool) -> None:
    if as_json:
        print_json({"file": str(file), "games": games})
    else:
        click.echo(f"{len(games)} game{'s' * (len(games) != 1)} {done} {file}.")


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "--keep",
    type=click.IntRange(1),
    metavar="N",
    help="With a folder: then delete all but its N newest dated backups.",
)
@json_option
@data_option
def backup(file: Path, keep: int | None, as_json: bool, data: Path) -> None:
    """Save every game, with its codes and tokens. It is safe while serving.

    If FILE is a folder, the backup goes there under a dated name.
    """
    if file.is_dir():
        file /= datetime.now(UTC).strftime(DATED)
    elif keep:
        raise click.UsageError("--keep needs FILE to be a folder that exists.")
    with open_site(data):
        try:
            games = write_backup(file)
            if keep:
                _prune(file, keep)
        except OSError as error:
            raise click.ClickException(f"Cannot write {file} ({error.strerror}).") from None
    _report("saved to", file, games, as_json)


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "--replace", is_flag=True, help="Take games that are already here back to the backup."
)
@json_option
@data_option
def restore(file: Path, replace: bool, as_json: bool, data: Path) -> None:
    """Add a backup's games to this site, from SQLite or PostgreSQL alike."""
    with open_site(data):
        games = restore_backup(file, replace=replace)
    _report("restored from", file, games, as_json)
