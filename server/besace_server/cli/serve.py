"""`besace serve`."""

import gc
import ipaddress
import logging
import os
import signal
import socket
import sys
import threading
import webbrowser
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

import click

from ..app import create_app
from ..backups.folder import backing_up
from ..games.codes import join_link
from ..games.host import drawn_code
from ..games.lifecycle import create_game, game_codes, game_ids
from ..storage.database import alone, db
from ..web.addresses import Proxy, networks_of
from ..web.hosting import from_environment
from ..web.pages import BUILT_APP
from ..web.server import bind, server_for
from .games import print_codes
from .host import print_host_code
from .options import data_option
from .site import database_url, plain_errors

FIRST_GAME = "Mon GN"
WHERE_CODES_ARE = "`besace game codes` shows a game's codes, and `besace host code` the host's."
UNUSED_URL = "DATABASE_URL is not used, since {} holds a database. See docs/hosting.md to move it."


def exposure_warning(address: str, trusted_proxy: list[str] | None, url: str = "") -> str | None:
    proxied = trusted_proxy or url.lower().startswith("https://")
    if proxied or ipaddress.ip_address(address).is_loopback:
        return None
    return (
        "Warning: over plain HTTP, phones can use Besace only while they are connected. They get "
        "no offline mode and no QR scanner, and anyone on the network can read their codes. "
        "For an event, serve it over HTTPS: see docs/hosting.md. "
        "If a host already does, give its https:// address with --url."
    )


def _networks(_context: click.Context, _option: click.Parameter, value: str | None) -> list[str]:
    try:
        return networks_of(value) if value else []
    except ValueError:
        raise click.BadParameter(
            "must be an IP address such as 127.0.0.1, a network, `private` or `any`"
        ) from None


def _open_browser(link: str) -> None:
    """With no desktop, Python would start a text browser in this terminal."""
    desktop = any(map(os.environ.get, ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY")))
    if desktop or sys.platform in ("darwin", "win32"):
        threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()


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
    callback=_networks,
    help="Whom to believe about a client's address: addresses or networks, `private` or `any`.",
)
@click.option(
    "--client-header",
    metavar="NAME",
    envvar="BESACE_CLIENT_HEADER",
    show_envvar=True,
    default="X-Forwarded-For",
    show_default=True,
    help="The header in which that proxy names the client.",
)
@click.option(
    "--local",
    is_flag=True,
    help="For your own computer: open a browser, and let it create games with no host code.",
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
    help="If there is no game, create one. In a terminal, print its codes and the host's.",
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
    trusted_proxy: list[str],
    client_header: str,
    local: bool,
    url: str | None,
    first_game: bool,
    backups: bool,
    pages: Path,
    data: Path,
) -> None:
    """Serve the app and its API."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    with plain_errors(), bind(host, port) as listener:
        hosting = from_environment(data)
        app = create_app(database_url(data), pages, replace(hosting, local=local))
        app.extensions["proxy"] = Proxy(trusted_proxy, client_header)
        origin, created = url or _origin(listener), None
        with app.app_context():
            engine = db.engine
            with alone() as connection:
                if first_game and not game_ids(connection):
                    created = game_codes(create_game(connection, FIRST_GAME))
            # Anything but a terminal is a log, which others may read.
            if first_game and sys.stdout.isatty():
                if created:
                    print_codes(created, origin)
                if not hosting.code:
                    print_host_code(drawn_code(), origin)
        if first_game and not (created and sys.stdout.isatty()):
            click.echo(WHERE_CODES_ARE)
        if engine.name == "sqlite" and os.environ.get("DATABASE_URL"):
            click.echo(UNUSED_URL.format(data), err=True)
        if warning := exposure_warning(listener.getsockname()[0], trusted_proxy, origin):
            click.echo(warning, err=True)
        click.echo(f"Besace is at {origin}")
        if host == "0.0.0.0":
            click.echo(f"On this computer: http://127.0.0.1:{listener.getsockname()[1]}")
        if local:
            _open_browser(join_link(origin, created["referee_code"]) if created else origin)
        # waitress lets running requests finish when it is asked to exit.
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
        gc.freeze()  # What is loaded by now stays, so no collection need go through it.
        with backing_up(app, hosting.backups) if backups else nullcontext():
            server_for(app, listener).run()
        engine.dispose()
