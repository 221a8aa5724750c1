import pytest
from playwright.sync_api import sync_playwright

from tests.browser.phones import Phone
from tests.postgres import Postgres
from tests.quick import Quick
from tests.sites import Site


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="only the tests of `make quick`")


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: left out of `make quick`")
    if config.getoption("quick"):
        config.pluginmanager.register(Quick())


@pytest.fixture
def site(tmp_path):
    """A running server of the test's own, on SQLite."""
    with Site(tmp_path / "site") as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def new_database(request):
    """Runs a test once on each database. Calling it gives a `database_url` for a new `Site`."""
    if request.param == "sqlite":
        return lambda: None
    return request.getfixturevalue("postgres").new_database


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture
def new_phone(playwright, tmp_path):
    """Opens the app at a URL in a new browser. An uncaught error in any of them fails the test."""
    phones = []

    def open_phone(url, path="", **options):
        # A browser that is given a home of its own is there to behave as a person's does.
        options.setdefault("whole", "env" in options)
        phones.append(Phone(playwright, tmp_path / f"phone-{len(phones)}", url, **options))
        return phones[-1].start(path)

    yield open_phone
    for each in phones:
        each.close()
    assert [error for each in phones for error in each.errors] == []
