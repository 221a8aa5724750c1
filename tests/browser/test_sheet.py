from datetime import datetime

from playwright.sync_api import expect


def test_pools_stop_at_their_bounds_and_taps_can_be_undone_and_restored_in_turn(phone):
    phone.create("Brume", "3-2-4")
    # Three taps before the screen can answer the first.
    phone.control("PV : moins 1").evaluate("(button) => [1, 2, 3].map(() => button.click())")
    phone.sees("Sans connaissance")
    phone.tap("Annuler l’action")
    phone.shows_pool("PV", "1/2")
    phone.tap("Annuler l’action")
    phone.shows_pool("PV", "2/2")
    expect(phone.control("Annuler l’action")).to_be_disabled()
    phone.tap("Rétablir")
    phone.shows_pool("PV", "1/2")
    phone.tap("Journal")
    expect(phone.page.get_by_role("listitem")).to_have_count(6)
    phone.sees("Annulée", "Rétablie", "Annulation : PV −1", "Rétablissement : PV −1")
    phone.tap("Rétablir : PV −1")
    phone.tab("Fiche")
    phone.shows_pool("PV", "0/2")
    expect(phone.control("Rétablir")).to_have_count(0)


def test_saves_and_techniques_refill_at_six_and_not_during_the_night(phone):
    phone.page.clock.install(time=datetime.fromisoformat("2027-06-05T23:00-04:00"))
    phone.page.reload()
    phone.create("Thrân", mental=6)
    phone.tap("Sauvegardes : moins 1", "Techniques : moins 1", "PM : moins 1")
    phone.shows_pool("PM", "5/6")
    phone.choose("Heure de recharge", "4\xa0h")
    phone.tab("Fiche")
    phone.tap("Techniques : plus 1")
    phone.sees("Recharge à 6 h")
    phone.page.clock.fast_forward("06:50:00")
    phone.page.reload()
    phone.shows_pool("Sauvegardes", "0/1")
    phone.shows_pool("Techniques", "3/3")
    phone.page.clock.fast_forward("11:00")
    phone.shows_pool("Sauvegardes", "1/1")
    phone.shows_pool("Techniques", "3/3")
    phone.shows_pool("PM", "5/6")


def test_a_phone_keeps_several_characters_and_their_names_stay_text(phone):
    markup = "<img src=x onerror=alert(1)>"
    phone.create(markup, "4-2-3")
    phone.create("Brume")
    phone.tap("Modifier", "2-4-3", "Enregistrer")
    phone.shows_pool("PV", "4/4")
    phone.tap("Personnages", markup)
    phone.sees("Lutte 4")
    phone.restart()
    expect(phone.page.get_by_role("heading", level=1)).to_have_text(markup)

    phone.tap("Modifier")
    phone.page.get_by_text("Supprimer <img").click()
    phone.tap("Supprimer pour de bon")
    expect(phone.control("Brume")).to_be_visible()
    expect(phone.control(markup)).to_have_count(0)


def test_english_comes_from_the_browser_and_the_spoken_call_stays_french(site, new_phone):
    phone = new_phone(site.url, locale="en-GB")
    phone.tap("Create a character", "Create the sheet")
    phone.sees("Lutte 3")
    expect(phone.page.get_by_role("region", name="Saves")).to_have_count(0)
    phone.tap("Poison")
    phone.sees("No save: it takes Mental 6.")
    phone.tap("Settings", "Français", "Nuit")
    phone.sees("Réglages")
    expect(phone.page.locator("html")).to_have_attribute("data-theme", "night")
    phone.restart("roll/poison")
    phone.sees("Aucune Sauvegarde : il faut 6 en Mental.")
    expect(phone.page.locator("html")).to_have_attribute("lang", "fr")
    expect(phone.page.locator("html")).to_have_css("background-color", "rgb(0, 0, 0)")
