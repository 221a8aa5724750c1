"""A game set up for a test, and a way into a site's database from the test's own process."""

import base64
import hmac
import json
import zlib
from contextlib import contextmanager

from flask import Flask

from besace_server.app import create_app
from besace_server.backups import restore_backup
from besace_server.games.lifecycle import create_game, delete_game, game_codes
from besace_server.storage.database import attach, db, locate, transaction
from besace_server.storage.log import open_log
from tests.sites import change


def database_of(site):
    return locate(site.data, site.env.get("BESACE_DATABASE_URL"))


def app_of(site):
    return create_app(database_of(site))


@contextmanager
def _within(app):
    with app.app_context():
        try:
            yield app
        finally:
            db.engine.dispose()


def inside(site):
    return _within(app_of(site))


class Table:
    """A new game with a referee, and a player whose character the referee created."""

    def __init__(self, site):
        # Much quicker than `besace game new`, or than an app with all its routes.
        app = Flask(__name__)
        attach(app, database_of(site))
        with _within(app), transaction(write=True) as connection:
            codes = game_codes(create_game(connection, "Les Brumes"))
        self.site, self.game = site, codes["game"]
        self.referee_code, self.invitation = codes["referee_code"], codes["invitation_code"]
        self.referee = site.join(self.referee_code)
        self.hero, self.code = self.referee.add_character()
        self.player = site.join(self.code)
        self.player.sync()

    def wound(self, by=-1, **more):
        return change("adjust", self.hero, role="player", pool="hp", by=by, **more)

    def try_code(self, code, **more):
        return self.site.request("POST", "/api/v1/join", {"code": code, **more})

    def log(self):
        """All that the server holds of the game."""
        self.referee.cursor, self.referee.received = None, []
        return list(self.referee.catch_up())


def lose_disk(table, file):
    """Unlike a restore in place, this one knows nothing of what came after the file."""
    with inside(table.site):
        with open_log(table.game, write=True) as log:
            delete_game(log)
        restore_backup(file, replace=True)


def refusal(reply):
    """The status and the error code of a reply, which must have the one error shape."""
    assert reply.headers["Content-Type"] == "application/json"
    (error,) = reply.json.values()
    assert list(reply.json) == ["error"]
    assert set(error) == {"code", "message"}
    assert error["message"]
    return reply.status, error["code"]


def rejections(page):
    return [(each["index"], each["code"]) for each in page["rejected"]]


def rows(changes):
    return [
        [c["id"], c["kind"], c["device"], c["at"], c["order"] - c["at"], c["data"]] for c in changes
    ]


def pack(content, version=1):
    return bytes([version]) + zlib.compress(json.dumps(content).encode(), wbits=-15)


def sealed(bundle, code):
    seal = hmac.digest(code.encode(), bundle, "sha256")[:16]
    parts = {"bundle": bundle, "seal": seal}
    return {name: base64.urlsafe_b64encode(raw).decode().rstrip("=") for name, raw in parts.items()}
