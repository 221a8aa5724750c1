"""`pytest --quick`: what needs no browser, no PostgreSQL and no network, and takes no time."""

import http.client
import os

import pytest

from besace_server.app import create_app
from besace_server.storage.database import locate
from tests.postgres import Postgres
from tests.sites import Reply, Site

SLOW_FOLDERS = {"browser", "platforms", "simulation"}
SLOW_FIXTURES = {"playwright", "postgres"}


def is_slow(item):
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    return bool(
        item.get_closest_marker("slow")
        or SLOW_FIXTURES.intersection(getattr(item, "fixturenames", ()))
        or parameters.get("new_database") == "postgresql"
        # These start a PostgreSQL of their own.
        or (hasattr(item, "function") and Postgres.__name__ in item.function.__code__.co_names)
    )


class Quick:
    """The plugin that leaves the other tests out."""

    def pytest_ignore_collect(self, collection_path):
        return collection_path.name in SLOW_FOLDERS or None

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_modifyitems(self, config, items):
        config.hook.pytest_deselected(items=[item for item in items if is_slow(item)])
        items[:] = [item for item in items if not is_slow(item)]


class ClientSite(Site):
    """Answers through Flask's test client. Its server runs too, for a test that opens a socket.

    A test that reaches for the process, to limit or signal it, is answered by that process.
    """

    @property
    def process(self):
        self.wanted_by = os.environ.get("PYTEST_CURRENT_TEST")
        return self._process

    @process.setter
    def process(self, process):
        self._process = process

    def start(self):
        self.client = None
        super().start()
        self.client = create_app(locate(self.data, None)).test_client(use_cookies=False)
        return self

    def exchange(self, method, path, body, headers):
        if not self.client or self.wanted_by == os.environ.get("PYTEST_CURRENT_TEST"):
            return super().exchange(method, path, body, headers)
        response = self.client.open(path, method=method, data=body, headers=headers)
        received = http.client.HTTPMessage()
        for name, value in response.headers:
            received[name] = value
        return Reply(response.status_code, received, response.data)
