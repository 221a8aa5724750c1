"""The real Flask application on SQLite, with the simulation's clock and a seeded random source."""

import base64
import random
from contextlib import ExitStack
from types import SimpleNamespace
from unittest import mock

from sqlalchemy import event

from besace_server import backups
from besace_server.app import create_app
from besace_server.games import lifecycle, sync
from besace_server.storage.database import db, locate, transaction
from besace_server.storage.log import Log, open_log
from besace_server.web.guessing import count_guesses


class Server:
    """Each public method is something that the Node side may ask for: see `server.ts`."""

    def __init__(self, folder):
        self.folder = folder
        self.app = create_app(locate(folder, None))
        self.client = self.app.test_client()
        self.random = random.Random()
        self.now = 0
        self.game = None

    def __enter__(self):
        clock = SimpleNamespace(time_ns=lambda: self.now * 1_000_000)
        self.stack = ExitStack()
        for context in (
            mock.patch("secrets.token_bytes", self.random.randbytes),
            mock.patch("secrets.choice", self.random.choice),
            mock.patch("besace_server.changes.making.time", clock),
            mock.patch.object(sync, "PAGE_CHANGES", sync.PAGE_CHANGES),
            self.app.app_context(),
        ):
            self.stack.enter_context(context)
        # No history cuts the power, so no commit need wait for the disk.
        event.listen(db.engine, "connect", lambda raw, _: raw.execute("PRAGMA synchronous = OFF"))
        db.engine.dispose()
        self.stack.callback(db.engine.dispose)
        return self

    def __exit__(self, *_):
        self.stack.close()

    def begin(self, seed, page):
        """An empty site with one new game. Replies hold at most `page` changes."""
        self.random.seed(seed)
        sync.PAGE_CHANGES = page
        count_guesses(self.app)
        with transaction(write=True) as connection:
            for game in lifecycle.game_ids(connection):
                lifecycle.delete_game(Log(connection, game, lock=True))
            self.game = lifecycle.create_game(connection, "Les Brumes").game
        return self.codes()

    def codes(self):
        with open_log(self.game) as log:
            return lifecycle.game_codes(log)

    def changes(self):
        with open_log(self.game) as log:
            return log.changes_of(None) + [c for _, own in log.by_character() for c in own]

    def backup(self, number):
        backups.write_backup(self.folder / f"{number}.backup")

    def restore(self, number):
        backups.restore_backup(self.folder / f"{number}.backup", replace=True)

    def lose_disk(self, number):
        """Unlike a restore in place, this one cannot know of later erasures, codes or devices."""
        with open_log(self.game, write=True) as log:
            lifecycle.delete_game(log)
        backups.restore_backup(self.folder / f"{number}.backup", replace=False)

    def rebuild(self, export):
        """The disk is lost, and so are the backups: a referee's phone is all there is."""
        with open_log(self.game, write=True) as log:
            lifecycle.delete_game(log)
        (self.folder / "export").write_text(export, encoding="utf-8")
        backups.restore_export(self.folder / "export", replace=False)

    def http(self, method, url, headers, body):
        reply = self.client.open(url, method=method, headers=headers, data=base64.b64decode(body))
        return {"status": reply.status_code, "type": reply.content_type, "body": reply.text}
