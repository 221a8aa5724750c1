"""`besace host code`."""

from pathlib import Path

import click

from ..games.codes import grouped
from ..games.host import drawn_code
from ..web.hosting import chosen_code
from .games import url_option
from .options import data_option, json_option, print_json
from .site import open_site


def print_host_code(code: str, origin: str) -> None:
    """For a code that the server drew. It is in the link's fragment, so it reaches no log."""
    click.echo(f"{'Host code':17}{grouped(code):21}{origin.rstrip('/')}/#/host/{code}")


@click.group()
def host() -> None:
    """What the person who runs the server needs."""


@host.command()
@click.option("--replace", is_flag=True, help="First draw another. The former one stops working.")
@url_option
@json_option
@data_option
def code(replace: bool, url: str, as_json: bool, data: Path) -> None:
    """Print the host code, which creates games and opens the host's page."""
    with open_site(data):
        chosen = chosen_code()
        if chosen and replace:
            raise click.ClickException("Change BESACE_HOST_CODE, and restart the server.")
        found = chosen or drawn_code(replace=replace)
    if as_json:
        print_json({"host_code": found})
    elif chosen:
        click.echo(f"{'Host code':17}{chosen}  {url.rstrip('/')}/#/host")
    else:
        print_host_code(found, url)
