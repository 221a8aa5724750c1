"""Requests that are begun and never ended, as by phones that lose their signal."""

import select
import socket
from contextlib import ExitStack, contextmanager

BEGUN = b"POST /api/v1/sync HTTP/1.1\r\nHost: %s\r\nContent-Length: %d\r\n\r\n{"


@contextmanager
def unfinished(port, count, *, length=1000, host="localhost", wrap=lambda plain: plain):
    with ExitStack() as stack:
        connections = []
        for _ in range(count):
            plain = socket.create_connection(("127.0.0.1", port), timeout=120)
            connections.append(stack.enter_context(wrap(plain)))
            connections[-1].sendall(BEGUN % (host.encode(), length))
        yield connections


def is_closed(connection):
    poll = select.poll()
    poll.register(connection, select.POLLRDHUP)
    return bool(poll.poll(0))
