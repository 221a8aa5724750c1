"""Keeps requests that never end from holding the server's connections, memory and disk.

waitress reads a whole request before any route sees it, and waits for as long as bytes trickle in.
"""

import time
from typing import Any

from waitress.channel import HTTPChannel

MAX_CONNECTIONS = 500
# As patient as a phone, which gives up after 20 s and 1 ms for each byte.
SECONDS, SECONDS_A_BYTE, MOST_SECONDS = 20, 0.001, 300
# With every connection taken, a fifth of them may have to make room after this long.
CROWDED_SECONDS = 2
MAX_UNFINISHED_BYTES = 64 * 2**20  # all requests together
_COUNT_EVERY = 2**16


class Connection(HTTPChannel):
    started = 0.0  # when the request being read began
    size = 0  # how much of it has come

    def received(self, data: bytes) -> bool:
        if self.request is None:
            self.started, self.size = time.time(), 0
        self.size += len(data)
        if self.size % _COUNT_EVERY < len(data):
            _drop_largest(self.server)
        return super().received(data)

    def waiting_since(self) -> float:
        return self.started if self.request else self.last_activity

    def is_late(self, now: float) -> bool:
        allowed = min(SECONDS + self.size * SECONDS_A_BYTE, MOST_SECONDS)
        return self.request is not None and now > self.started + allowed


def _waiting(server: Any) -> list[Connection]:
    """The connections to which no reply is owed."""
    connections = server.active_channels.values()
    return [c for c in connections if not (c.requests or c.total_outbufs_len or c.will_close)]


def _drop_largest(server: Any) -> None:
    unfinished = sorted((c for c in _waiting(server) if c.request), key=lambda c: c.size)
    excess = sum(connection.size for connection in unfinished) - MAX_UNFINISHED_BYTES
    while excess > 0:
        largest = unfinished.pop()
        largest.will_close = True
        excess -= largest.size


def drop_stalled(server: Any, now: float) -> None:
    waiting = _waiting(server)
    stalled = [connection for connection in waiting if connection.is_late(now)]
    if server.in_connection_overflow:
        longest = sorted(waiting, key=Connection.waiting_since)[: MAX_CONNECTIONS // 5]
        stalled += [c for c in longest if now > c.waiting_since() + CROWDED_SECONDS]
    for connection in stalled:
        connection.will_close = True
