"""A real `besace serve` on loopback, and a phone that talks to it over plain HTTP."""

import gzip
import http.client
import itertools
import json
import os
import secrets
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from tests.forks import BESACE, spawn

SETTINGS = ("BESACE_", "DATABASE_URL")
SHEET = {"name": "Aliénor", "physique": 3, "endurance": 3, "mental": 3}


def _ports():
    """Below those that the system gives out, and apart from those of another test process.

    So nothing takes the port of a server that a test has stopped for a while.
    """
    for first in range(11_000, 32_000, 500):
        with socket.socket() as claim:
            try:
                claim.bind(("127.0.0.1", first))
            except OSError:
                continue
            yield from itertools.cycle(range(first + 1, first + 500))


_PORTS = _ports()


def free_port():
    for port in itertools.islice(_PORTS, 500):
        with suppress(OSError), socket.socket() as probe:
            probe.bind(("127.0.0.1", port))
            return port
    raise RuntimeError("No port is free.")


def new_id():
    return secrets.token_urlsafe(12)


def change(kind, character, /, *, role="referee", at=None, order=None, id=None, **data):
    """A change as a phone would make it: `change("adjust", hero, pool="hp", by=-2)`."""
    at = time.time_ns() // 1_000_000 if at is None else at
    return {
        "id": id or role[0] + new_id(),
        "character": character,
        "kind": kind,
        "role": role,
        "device": "testing0",
        "at": at,
        "order": at if order is None else order,
        "data": data,
    }


def new_code(length=12):
    return "".join(secrets.choice("0123456789ABCDEFGHJKMNPQRSTVWXYZ") for _ in range(length))


class Reply(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self):
        packed = self.headers["Content-Encoding"] == "gzip"
        return json.loads(gzip.decompress(self.body) if packed else self.body)


class Site:
    """One server and its data folder. It keeps its port across restarts.

    `pages` serves another build of the app; `env` adds to the environment of every command.
    """

    def __init__(self, folder, *, database_url=None, pages=None, env=None, arguments=()):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.data = self.folder / "data"
        self.log = self.folder / "server.log"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.arguments = arguments
        self.env = {k: v for k, v in os.environ.items() if not k.startswith(SETTINGS)}
        self.env |= {"BESACE_DATA": str(self.data), **(env or {})}
        if database_url:
            self.env["BESACE_DATABASE_URL"] = database_url
        if pages:
            self.env["BESACE_PAGES"] = str(pages)
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()

    def command(self):
        return [*BESACE, "serve", "--port", str(self.port), *self.arguments]

    def start(self):
        self.log.touch()
        self.process = spawn(self.command(), self.env, Path(os.devnull), self.log, self.log)
        deadline = time.monotonic() + 120
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                if self.request("GET", "/healthz").status == 200:
                    return self
            except OSError:
                time.sleep(0.02)
        self.kill()
        raise RuntimeError(f"The server did not start:\n{self.log.read_text()}")

    def stop(self):
        if self.process:
            self.process.terminate()
            self.process.wait(60)
            self.process = None

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait(60)
            self.process = None

    @contextmanager
    def stopped(self):
        self.stop()
        yield
        self.start()

    def restart(self):
        self.stop()
        return self.start()

    def run(self, *arguments, check=True, input=""):
        """Run a `besace` command on this site's data, and return the finished process."""
        command = [*BESACE, *map(str, arguments)]
        with tempfile.TemporaryDirectory() as folder:
            stdin, *outputs = (Path(folder, name) for name in ("in", "out", "errors"))
            stdin.write_text(input, encoding="utf-8")
            process = spawn(command, self.env, stdin, *outputs)
            try:
                status = process.wait(300)
            finally:
                process.kill()
            texts = [output.read_text(encoding="utf-8") for output in outputs]
        done = subprocess.CompletedProcess(command, status, *texts)
        assert not check or done.returncode == 0, done.stderr
        return done

    def new_game(self, name="Les Brumes"):
        """`{"game", "referee_code", "invitation_code"}`"""
        return json.loads(self.run("game", "new", name, "--json").stdout)

    def request(self, method, path, body=None, *, token=None, headers=None):
        """`body` is sent as it is if it is bytes, and as JSON otherwise."""
        headers = dict(headers or {})
        if token:
            headers["Authorization"] = f"Bearer {token}"
        if body is not None:
            headers.setdefault("Content-Type", "application/json")
            body = body if isinstance(body, bytes) else json.dumps(body).encode()
        return self.exchange(method, path, body, headers)

    def exchange(self, method, path, body, headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        try:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            return Reply(response.status, response.headers, response.read())
        finally:
            connection.close()

    def join(self, code, **more):
        return Phone(self, code, **more)


class Phone:
    """One join: its token, its cursor and the changes that it has received."""

    def __init__(self, site, code, **more):
        reply = site.request("POST", "/api/v1/join", {"code": code, "device_name": "Test", **more})
        assert reply.status == 200, reply.body
        self.site, self.joined = site, reply.json
        self.token, self.character = self.joined["token"], self.joined["character"]
        self.cursor, self.received = None, []

    def request(self, method, path, body=None, **more):
        return self.site.request(method, f"/api/v1/{path}", body, token=self.token, **more)

    def sync(self, *changes):
        """One request, whose reply is returned."""
        reply = self.request("POST", "sync", {"cursor": self.cursor, "changes": changes})
        assert reply.status == 200, reply.body
        page = reply.json
        self.cursor = page["cursor"]
        self.received += page["changes"]
        return page

    def send(self, *changes):
        """Sync changes that must all be accepted."""
        assert self.sync(*changes)["rejected"] == []

    def catch_up(self):
        """Every change received so far, once there are no more."""
        while self.sync()["more"]:
            pass
        return self.received

    def sheets(self):
        return self.request("GET", "characters").json["characters"]

    def add_character(self, **fields):
        """As a referee, create a character. Returns its id and its code."""
        character, code = new_id(), new_code()
        self.send(
            change("create", character, **SHEET | fields), change("code", character, code=code)
        )
        return character, code
