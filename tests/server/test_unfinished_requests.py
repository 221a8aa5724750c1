import select
import time
from contextlib import suppress

from flask import Flask

from besace_server.web.connections import MAX_CONNECTIONS
from besace_server.web.server import bind, server_for
from tests.unfinished import is_closed, unfinished

MEGABYTE = 2**20


def test_a_server_full_of_unfinished_requests_makes_room_for_a_phone(site):
    with unfinished(site.port, MAX_CONNECTIONS) as connections:
        assert site.request("GET", "/healthz").status == 200
        assert is_closed(connections[0])


def test_unfinished_requests_hold_64_mib_in_all_and_the_largest_go_first(site):
    with unfinished(site.port, 4, length=31 * MEGABYTE) as (small, *large):
        for connection in large:
            with suppress(ConnectionError):
                connection.sendall(b" " * 30 * MEGABYTE)
        assert select.select(large, [], [], 120)[0]
        assert not is_closed(small)


def test_a_request_has_as_long_as_a_phone_would_wait_however_it_trickles():
    with bind("127.0.0.1", 0) as listener:
        server = server_for(Flask(__name__), listener)

        def run(turns):
            server.asyncore.loop(timeout=0.01, map=server._map, use_poll=True, count=turns)

        def closed_after(seconds):
            for connection in connections:
                if not is_closed(connection):
                    connection.sendall(b" ")
            run(5)
            server.maintenance(began + seconds)
            run(5)
            return [is_closed(connection) for connection in connections]

        began = time.time()
        with unfinished(listener.getsockname()[1], 2, length=MEGABYTE) as connections:
            connections[1].sendall(b" " * 60_000)
            run(30)
            assert closed_after(19) == [False, False]
            assert closed_after(50) == [True, False]
            assert closed_after(110) == [True, True]
        server.task_dispatcher.shutdown()
        server.close()
