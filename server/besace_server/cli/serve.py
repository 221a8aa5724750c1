"""`besace serve`."""

from pathlib import Path

import click
import waitress

from ..app import create_app
from ..pages import BUILT_APP
from .options import data_option


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65535))
@click.option(
    "--pages",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    envvar="BESACE_PAGES",
    default=BUILT_APP,
    hidden=True,
)
@data_option
def serve(host: str, port: int, pages: Path, data: Path) -> None:
    """Serve the app and its API."""
    click.echo(f"Besace is at http://{host}:{port}")
    waitress.serve(create_app(pages), host=host, port=port, threads=8, connection_limit=500)
