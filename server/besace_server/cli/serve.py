"""`besace serve`."""

import ipaddress
import logging
import signal
import socket
import sys
from contextlib import nullcontext
from pathlib import Path

import click

from ..app import create_app
from ..backups.folder import backing_up
from ..games.lifecycle import create_game, game_codes, game_ids
from ..storage.database import alone, db
from ..web.pages import BUILT_APP
from ..web.server import bind, server_for
from .games import print_codes
from .options import data_option
from .site import database_url, plain_errors

FIRST_GAME = "Mon GN"


def exposure_warning(address: str, trusted_proxy: str | None, url: str = "") -> str | None:
    proxied = trusted_proxy or url.lower().startswith("https://")
    if proxied or ipaddress.ip_address(address).is_loopback:
        return None
    return (
        "Warning: over plain HTTP, phones can use Besace only while they are connected. They get "
        "no offline mode and no QR scanner, and anyone on the network can read their codes. "
        "For an event, serve it over HTTPS: see docs/hosting.md. "
        "If a host already does, give its https:// address with --url."
    )


def _address(_context: click.Context, _option: click.Parameter, value: str | None) -> str | None:
    try:
        return value and str(ipaddress.ip_address(value))
    except ValueError:
        raise click.BadParameter("must be an IP address, such as 127.0.0.1") from None


def _origin(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    if ipaddress.ip_address(host).is_unspecified:
        # Most computers announce this name on a local network.
        name = socket.gethostname().partition(".")[0]
        return f"http://{name}.local:{port}"
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option(
    "--port",
    envvar="PORT",
    show_envvar=True,
    default=8000,
    show_default=True,
    type=click.IntRange(0, 65535),
)
@click.option(
    "--trusted-proxy",
    metavar="ADDRESS",
    envvar="BESACE_TRUSTED_PROXY",
    show_envvar=True,
    callback=_address,
    help="Believe the X-Forwarded-For header when it comes from this address.",
)
@click.option(
    "--url",
    envvar="BESACE_URL",
    show_envvar=True,
    help="The address that phones open, for links. Default: the one listened on.",
)
@click.option(
    "--first-game/--no-first-game",
    default=True,
    help="If there is no game, create one and print its codes. Turn it off where output is logged.",
)
@click.option(
    "--backups/--no-backups",
    envvar="BESACE_BACKUPS",
    show_envvar=True,
    default=True,
    help="Back up into `backups` in the data folder, at start and hourly, if something changed.",
)
@click.option(
    "--pages",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    envvar="BESACE_PAGES",
    default=BUILT_APP,
    hidden=True,
)
@data_option
def serve(
    host: str,
    port: int,
    trusted_proxy: str | None,
    url: str | None,
    first_game: bool,
    backups: bool,
    pages: Path,
    data: Path,
) -> None:
    """Serve the app and its API."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    with plain_errors(), bind(host, port) as listener:
        app = create_app(database_url(data), pages)
        origin, created = url or _origin(listener), None
        with app.app_context():
            engine = db.engine
            with alone() as connection:
                if first_game and not game_ids(connection):
                    created = game_codes(create_game(connection, FIRST_GAME))
        if created:
            print_codes(created, origin)
        elif first_game:
            click.echo("`besace game list` and `besace game codes` show the games and their codes.")
        if warning := exposure_warning(listener.getsockname()[0], trusted_proxy, origin):
            click.echo(warning, err=True)
        click.echo(f"Besace is at {origin}")
        if host == "0.0.0.0":
            click.echo(f"On this computer: http://127.0.0.1:{listener.getsockname()[1]}")
        # waitress lets running requests finish when it is asked to exit.
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
        with backing_up(app, data / "backups") if backups else nullcontext():
            server_for(app, listener, trusted_proxy).run()
        engine.dispose()
