from playwright.sync_api import expect

from tests.browser.camp import Camp
from tests.browser.joining import shows_sheet


def name_field(phone):
    return phone.page.get_by_label("Nom", exact=True)


def test_the_builder_keeps_what_was_typed_through_a_reload_until_it_is_used(phone):
    phone.go("characters/new")
    name_field(phone).fill("Brume")
    phone.tap("4-3-2")
    phone.page.reload()
    phone.tap("Créer la fiche")
    shows_sheet(phone, "Brume")
    phone.sees("Lutte 4")

    phone.go("characters/edit")
    name_field(phone).fill("Brume la Grise")
    phone.page.reload()
    phone.tap("Enregistrer")
    shows_sheet(phone, "Brume la Grise")
    phone.go("characters/new")
    expect(name_field(phone)).to_have_value("")


def test_a_newcomer_keeps_a_typed_name_and_is_shown_the_games_event(site, new_phone):
    camp = Camp(site, new_phone)
    camp.set(event=2)
    phone = new_phone(site.url, f"join/{camp.codes['invitation_code']}")
    name_field(phone).fill("Ysolde")
    phone.page.reload()
    expect(name_field(phone)).to_have_value("Ysolde")
    phone.tap("Rejoindre")
    shows_sheet(phone, "Ysolde")
    phone.sees("Événement 2")
