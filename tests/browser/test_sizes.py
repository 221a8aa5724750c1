import pytest
from playwright.sync_api import expect

from tests import sizes


@pytest.mark.parametrize("locale", ["fr-CA", "en-CA"])
def test_the_sheet_and_jet_take_32_kb_and_keep_a_tap_until_the_fold_arrives(
    site, new_phone, locale
):
    phone = new_phone(site.url, locale=locale, service_workers="block")
    french = locale == "fr-CA"
    if french:
        phone.create("Aliénor")
    # From here on, no script arrives but the page's own.
    held = []
    phone.context.route("**/assets/*", lambda route: held.append(route))
    phone.context.route("**/assets/first-*", lambda route: route.continue_())
    phone.go("sheet")
    phone.page.reload(wait_until="commit")
    if french:
        phone.shows_pool("PV", "3/3")
        phone.tap("PV : moins 1")
    phone.tab("Jet" if french else "Roll")
    expect(phone.control("Malédiction" if french else "Curse")).to_be_enabled()
    assert sizes.first_screen() <= 32_000
    if french:
        phone.context.route("**/assets/*", lambda route: route.continue_())
        for route in held:
            route.continue_()
        phone.tab("Fiche")
        phone.shows_pool("PV", "2/3")


def test_the_precache_is_within_its_target_with_brotli_and_grows_no_further_with_gzip():
    assert sizes.precache(sizes.with_brotli) <= 220_000
    assert sizes.precache() <= 232_000
