import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.joining import enter
from tests.sites import change

# While `window.fault` names an error, writing a summary throws it: after the ledger was written.
FAULTY = """{
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...values) {
        if (window.fault && this.name === "summaries") throw new DOMException("", window.fault);
        return put.apply(this, values);
    };
}"""
# The fold throws on any change to MP.
BUG = """for (const name of ["sort", "every"]) {
    const method = Array.prototype[name];
    Array.prototype[name] = function (callback) {
        if (this.some((each) => each?.data?.pool === "mp")) throw new RangeError("a bug");
        return method.call(this, callback);
    };
}"""
CONNECTIONS = """{
    const transaction = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = function (...values) {
        window.connection = this;
        return transaction.apply(this, values);
    };
}"""


def test_two_open_tabs_agree(phone):
    phone.create("Brume")
    first, second = phone.page, phone.context.new_page()
    second.goto(phone.url)
    for phone.page, pool in ((first, "2/3"), (second, "1/3")):
        phone.tap("PV : moins 1")
        phone.shows_pool("PV", pool)
    phone.page = first
    phone.shows_pool("PV", "1/3")


@pytest.mark.parametrize(
    ("fault", "message"), [("QuotaExceededError", "est plein"), ("UnknownError", "ne répond pas")]
)
def test_a_failing_store_is_reported_and_nothing_shows_as_done(site, new_phone, fault, message):
    phone = new_phone(site.url, scripts=[FAULTY])
    phone.create("Brume")
    phone.page.evaluate("(name) => { window.fault = name }", fault)
    phone.tap("PV : moins 1")
    expect(phone.page.get_by_role("alert")).to_contain_text(message)
    phone.shows_pool("PV", "3/3")
    phone.tap("Fermer", "Poison", "Lancer les dés")
    expect(phone.page.get_by_role("alert")).to_contain_text("Action non enregistrée")
    expect(phone.page.get_by_role("img")).to_have_count(0)

    phone.restart("log")
    expect(phone.page.get_by_role("listitem")).to_have_count(1)


def test_a_store_that_cannot_open_is_reported_and_the_rules_still_work(site, new_phone):
    blocked = "indexedDB.open = () => { throw new DOMException('', 'SecurityError') }"
    phone = new_phone(site.url, "grapple/4/3", scripts=[blocked])
    phone.sees("Rien n’a été effacé", "Propulsion · 3 pas")


def test_a_connection_closed_under_the_app_is_reopened(site, new_phone):
    phone = new_phone(site.url, scripts=[CONNECTIONS])
    phone.create("Brume")
    phone.page.evaluate("window.connection.close()")
    phone.tap("PV : moins 1")
    phone.shows_pool("PV", "2/3")
    expect(phone.page.get_by_role("alert")).to_have_count(0)
    phone.restart()
    phone.shows_pool("PV", "2/3")


def export(phone):
    phone.go("settings")
    with phone.page.expect_download() as download:
        phone.tap("Exporter un fichier")
    return Path(download.value.path()).read_bytes()


def test_an_export_imports_on_another_phone_and_importing_twice_changes_nothing(
    site, phone, new_phone
):
    phone.choose("Égalité en Lutte", "L’attaque l’emporte")
    phone.create("Sœur Ysolde")
    phone.tap("PV : moins 1")
    phone.roll("Malédiction", 4, 5)
    file = export(phone)

    other = new_phone(site.url)
    other.import_file(file)
    other.sees("4 actions ajoutées")
    once = export(other)
    other.import_file(file)
    other.sees("Rien de nouveau")
    assert export(other) == once == file
    other.tab("Fiche")
    other.shows_pool("PV", "2/3")
    other.sees("Sœur Ysolde", "La malédiction pèse sur toi.")


def test_a_damaged_file_is_refused_whole(site, phone, new_phone):
    phone.create("Brume")
    phone.create("Corbin")
    good = export(phone)
    damaged = json.loads(good)
    damaged["ledgers"][-1]["changes"][0]["data"]["mental"] = "trois"

    other = new_phone(site.url)
    empty = export(other)
    for file, message in [
        (good[:-20], "incomplet"),
        (json.dumps(damaged).encode(), "abîmée"),
        (b"\x89PNG\r\n", "n’est pas une copie de secours"),
        (json.dumps(json.loads(good) | {"version": 2}).encode(), "plus récente"),
        (b"", "n’est pas une copie de secours"),
    ]:
        other.import_file(file)
        expect(other.page.get_by_role("alert")).to_contain_text(message)
    assert export(other) == empty

    # A wider range is no damage: it is kept, for after an update.
    damaged["ledgers"][-1]["changes"][0]["data"]["mental"] = 12
    other.import_file(json.dumps(damaged).encode())
    other.sees("Import terminé", "version plus récente ne comptent")
    assert b'"mental":12' in export(other)


def test_a_long_sheet_stays_right_between_two_tabs_and_after_a_failed_write(site, new_phone):
    referee = site.join(site.new_game()["referee_code"])
    character, code = referee.add_character(endurance=5)
    referee.send(*(change("adjust", character, pool="mp", by=1) for _ in range(200)))
    phone = new_phone(site.url, scripts=[FAULTY])
    enter(phone, code)
    first, second = phone.page, phone.context.new_page()
    phone.shows_pool("PV", "5/5")
    second.goto(phone.url)
    for phone.page, pool in ((first, "4/5"), (second, "3/5"), (first, "2/5")):
        phone.tap("PV : moins 1")
        phone.shows_pool("PV", pool)
    first.evaluate("window.fault = 'QuotaExceededError'")
    phone.tap("PV : moins 1", "Fermer")
    first.evaluate("window.fault = null")
    phone.tap("PV : plus 1")
    phone.shows_pool("PV", "3/5")


def test_a_file_carries_the_phones_choices_and_says_which_rules_it_changes(site, phone, new_phone):
    phone.choose("Succès et échecs critiques", "Oui")
    phone.tap("Nuit")
    for name in ("Brume", "Gauvain", "Ysolde"):
        phone.create(name)
    phone.tap("Personnages", "Gauvain")
    phone.tap("Réglages")
    with phone.page.expect_download() as download:
        phone.tap("Exporter un fichier")
    other = new_phone(site.url)
    other.import_file(Path(download.value.path()).read_bytes())
    other.sees("Ce fichier a changé les règles", "Succès et échecs critiques : Non → Oui")
    expect(other.page.locator("html")).to_have_attribute("data-theme", "night")
    other.tab("Fiche")
    expect(other.page.get_by_role("heading", level=1)).to_have_text("Gauvain")


def test_the_sheet_says_that_a_ruling_was_withdrawn_until_it_is_dismissed(site, phone):
    created = site.new_game()
    game = created["game"]
    hero, code = site.join(created["referee_code"]).add_character()
    ruling = change("adjust", hero, pool="hp", by=1)
    rejected = [{"change": ruling, "code": "bad_seal", "message": ""}]
    ledger = {"character": hero, "changes": [], "rejected": rejected, "sealed": []}
    file = {
        **{"format": "besace-phone", "version": 1},
        "joins": [{"game": game, "role": "player", "character": hero, "code": code}],
        "ledgers": [{"join": f"{game}/{hero}", **ledger}],
    }
    phone.import_file(json.dumps(file).encode())
    phone.tab("Fiche")
    phone.tap("Une décision reçue par code QR a été retirée", "Oublier")
    phone.tab("Fiche")
    phone.shows_pool("PV", "3/3")
    expect(phone.control("Une décision")).to_have_count(0)


def test_a_fault_in_the_fold_is_reported_with_details_to_copy(site, new_phone):
    referee = site.join(site.new_game()["referee_code"])
    character, code = referee.add_character()
    referee.send(change("adjust", character, pool="mp", by=-1))
    phone = new_phone(site.url, scripts=[BUG])
    phone.context.grant_permissions(["clipboard-read", "clipboard-write"])
    phone.go(f"join/{code}")
    phone.sees("Synchro")
    phone.go("sheet")
    phone.sees("c’est une erreur de l’appli")
    expect(phone.page.get_by_text("version plus récente ne comptent")).to_have_count(0)
    phone.page.get_by_text("Détails", exact=True).tap()
    phone.tap("Copier les détails")
    phone.sees("Détails copiés")
    copied = phone.page.evaluate("navigator.clipboard.readText()")
    assert copied.startswith("Besace ")
    assert "RangeError: a bug" in copied
    phone.audit()


def test_a_referee_finds_a_sheet_in_fault_in_review_and_can_erase_it(site, new_phone):
    code = site.new_game()["referee_code"]
    referee = site.join(code)
    character, _ = referee.add_character()
    referee.send(change("adjust", character, pool="mp", by=-1))
    phone = new_phone(site.url, f"join/{code}", scripts=[BUG])
    phone.tap("À revoir")
    phone.sees("Erreur de calcul", "c’est une erreur de l’appli")
    phone.tap("Aliénor")
    # This bug stops the log too.
    phone.sees("Cet écran n’a pas pu s’ouvrir")
    phone.tap("Effacer définitivement")
    phone.page.wait_for_url(f"**/erase/{character}")
    assert set(phone.errors) == {"a bug"}
    phone.errors.clear()


def test_an_action_that_the_fold_fails_on_is_reported_and_the_sheet_goes_on(site, new_phone):
    phone = new_phone(site.url, scripts=[BUG])
    phone.create("Brume")
    phone.tap("PM : moins 1")
    phone.sees("l’appli a rencontré une erreur", "Détails")
    phone.tap("Fermer", "PV : moins 1")
    phone.shows_pool("PV", "2/3")


def test_a_dying_sheet_is_first_drawn_with_its_remedies(site, new_phone):
    first_draw = """new MutationObserver(() => {
        window.drawn ??= document.querySelector("main")?.textContent
    }).observe(document, { childList: true, subtree: true })"""
    phone = new_phone(site.url, scripts=[first_draw])
    phone.create("Brume")
    phone.roll("Poison", 2, 5, 6)
    phone.restart("sheet")
    assert "Antidote" in phone.page.evaluate("drawn")


def test_losing_1_hp_touches_only_its_tile_and_the_undo_button(phone):
    phone.create("Brume")
    phone.wait_until_ready_offline()
    expect(phone.control("Annuler")).to_be_disabled()
    expect(phone.control("Journal")).to_be_visible()
    phone.page.evaluate(
        """() => {
            window.touched = new Set();
            const name = ({ target }) => (target.closest ? target : target.parentElement)
                .closest("[aria-label]")?.ariaLabel;
            const any = { subtree: true, childList: true, attributes: true, characterData: true };
            const note = (all) => all.forEach((each) => touched.add(name(each)));
            new MutationObserver(note).observe(document.body, any);
        }"""
    )
    phone.tap("PV : moins 1")
    expect(phone.control("Annuler")).to_be_enabled()
    touched = set(phone.page.evaluate("[...touched]"))
    assert touched == {"PV", "PV : plus 1", "Annuler l’action (PV −1)"}
