"""waitress, set up for a camp's worth of phones."""

import ctypes
import errno
import gc
import json
import logging
import re
import socket
import time
from contextlib import suppress
from typing import Any, cast

from flask import Flask
from waitress.server import create_server
from waitress.task import ErrorTask, ThreadedTaskDispatcher
from waitress.utilities import Error

from ..errors import HostingError
from ..storage.database import THREADS
from .connections import MAX_CONNECTIONS, Connection, drop_stalled

# Well above each route's own limit: a client that is cut off while sending sees no reply.
MAX_BODY_BYTES = 32 * 2**20
MAX_HEADER_BYTES = 2**16
# The requests that read or write a whole game or file.
_LONG = re.compile(r"/(backup|characters|delete|export|import|preview|restore)$")
LONG_THREADS = 2
HEAVY_SECONDS = 0.5


class _JsonError(Error):
    def __init__(self, cause: Any) -> None:
        super().__init__(cause.body)
        self.code, self.reason = cause.code, cause.reason

    def to_response(self, ident: str | None = None) -> Any:
        code = "too_large" if self.code == 413 else self.reason.lower().replace(" ", "_")
        body = json.dumps({"error": {"code": code, "message": f"{self.reason}."}})
        return f"{self.code} {self.reason}", [("Content-Type", "application/json")], body.encode()


class _JsonErrorTask(ErrorTask):
    """Gives the API's error shape to the requests that waitress refuses by itself."""

    def execute(self) -> None:
        request: Any = self.request
        request.error = _JsonError(request.error)
        super().execute()


class _Channel(Connection):
    error_task_class = _JsonErrorTask

    def handle_write(self) -> None:
        """While a worker is sending, waitress would spin rather than wait."""
        with self.outbuf_lock:
            super().handle_write()

    def service(self) -> None:
        start = time.thread_time()
        super().service()
        if time.thread_time() - start > HEAVY_SECONDS:
            gc.collect()
            # glibc keeps what each thread has freed, so heavy requests would add up.
            with suppress(AttributeError, OSError, TypeError):
                ctypes.CDLL(None).malloc_trim(0)


class _Lanes:
    """Long requests queue for threads of their own, so no game's exports hold up a sync."""

    def __init__(self) -> None:
        self.short, self.long = ThreadedTaskDispatcher(), ThreadedTaskDispatcher()
        self.short.set_thread_count(THREADS)
        self.long.set_thread_count(LONG_THREADS)

    def add_task(self, channel: Any) -> None:
        is_long = _LONG.search(getattr(channel.requests[0], "path", ""))
        (self.long if is_long else self.short).add_task(channel)

    def shutdown(self) -> None:
        self.short.shutdown()
        self.long.shutdown()


def bind(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=1024)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise HostingError(f"Port {port} is in use: choose another with --port.") from None
        raise HostingError(f"Cannot listen on {host}, port {port}: {error}.") from None


def server_for(app: Flask, listener: socket.socket) -> Any:
    """Its `run` serves until interrupted."""
    # A queue is normal when the signal comes back for everyone at once.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server: Any = create_server(
        app,
        sockets=[listener],
        _dispatcher=cast(Any, _Lanes()),
        connection_limit=MAX_CONNECTIONS,
        cleanup_interval=1,
        asyncore_use_poll=True,
        max_request_body_size=MAX_BODY_BYTES,
        max_request_header_size=MAX_HEADER_BYTES,
        ident="",
        clear_untrusted_proxy_headers=False,  # `addresses` judges them
    )
    server.channel_class = _Channel
    drop_idle = server.maintenance

    def maintenance(now: float) -> None:
        drop_idle(now)
        drop_stalled(server, now)

    server.maintenance = maintenance
    return server
