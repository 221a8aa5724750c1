from urllib.parse import urlsplit

import pytest

from tests import sizes

# Notes the files that the page had asked for when its first control appeared.
WATCH = """new MutationObserver((_, observer) => {
    if (!document.querySelector("main a")) return;
    observer.disconnect();
    window.needed = performance.getEntriesByType("resource").map(({ name }) => name);
}).observe(document, { childList: true, subtree: true })"""


@pytest.mark.parametrize("locale", ["fr-CA", "en-CA"])
def test_the_first_screen_is_usable_within_32_kb(site, new_phone, locale):
    phone = new_phone(site.url, scripts=[WATCH], locale=locale)
    needed = [urlsplit(url).path for url in phone.page.evaluate("window.needed")]
    # The browser also fetches the manifest and an icon, but the screen does not wait for them.
    scripts = [path for path in needed if path.endswith(".js")]
    assert sizes.weight("/", *scripts) <= 32_000
    apart = sizes.weight("/", *scripts) > sizes.first_screen()
    assert apart == (locale != "fr-CA"), "only the other language loads apart"


def test_the_whole_app_grows_no_further():
    """The target, which `make bench` reports as missed, is 175 kB."""
    assert sizes.precache() <= 195_000
