import pytest
from playwright.sync_api import sync_playwright

from tests.browser.phones import Phone


@pytest.fixture
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture
def new_phone(playwright, tmp_path):
    """Opens the app at a URL in a new browser. An uncaught error in any of them fails the test."""
    phones = []

    def open_phone(url, path="", **options):
        phones.append(Phone(playwright, tmp_path / f"phone-{len(phones)}", url, **options))
        return phones[-1].start(path)

    yield open_phone
    for each in phones:
        each.close()
    assert [error for each in phones for error in each.errors] == []


@pytest.fixture
def phone(site, new_phone):
    return new_phone(site.url)
