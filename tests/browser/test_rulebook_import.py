"""A rulebook and a registration sheet, from the import screen to the editor and the gate."""

from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.browser.refereeing import sync
from tests.browser.test_roster_import import choose, confirm, organiser, paste

__all__ = ["organiser"]

BOOK = [
    "Sort;Type;Coût;Durée;Effet;Portée;Description",
    "Berceuse;Sort;1 PM;1 scène;La cible s’endort.;5 pas;Chante.",
    "Soin;Prière;1/jour;;Soigne 2 PV;contact;Pose une main.",
    "Foi;Compteur;;;;;",
    "Armure;Compteur;;;;;",
]


def learn(phone, rows):
    phone.go("referee/import/grimoire")
    paste(phone, *rows)


def test_a_model_workbook_is_offered_and_imports_as_it_is(organiser, tmp_path):
    phone = organiser.phone
    phone.go("referee/import/grimoire")
    with phone.page.expect_download() as download:
        phone.tap("Télécharger un modèle")
    download.value.save_as(model := tmp_path / download.value.suggested_filename)
    assert load_workbook(model).sheetnames == ["Grimoire", "Mode d’emploi"]
    choose(phone, model)
    phone.sees("8 ajouts")


def test_words_and_details_are_kept_and_an_edit_in_the_app_is_asked_about(organiser):
    phone = organiser.phone
    learn(phone, BOOK)
    phone.sees("4 ajouts", "Seulement affiché : La cible s’endort.")
    phone.page.get_by_role("combobox", name="Portée").select_option(label="Détail affiché")
    phone.sees("Portée (affiché) : 5 pas")
    phone.audit()
    confirm(phone)

    phone.go("referee/grimoire")
    phone.tap("Berceuse")
    phone.sees("Elle fait payer 1 PM.", "Elle affiche sans l’appliquer : La cible s’endort.")
    phone.page.get_by_label("Description").fill("Fredonne.")
    phone.page.get_by_label("Utilisations").select_option(label="par combat")
    phone.sees("Elle compte les utilisations : 1 par combat.")
    phone.audit()
    phone.tap("Enregistrer")
    phone.sees("Entrées (2)")

    learn(phone, [row.replace("Chante.", "Murmure.") for row in BOOK])
    phone.sees("Lignes à trancher (1)", "Fredonne. → Murmure.")
    phone.audit()
    phone.tap("Prendre le fichier")
    expect(phone.control("Prendre le fichier")).to_have_count(0)
    confirm(phone)
    phone.go("referee/grimoire")
    phone.sees("1 PM · 1 par combat · La cible s’endort. · un combat")
    phone.tap("Berceuse")
    expect(phone.page.get_by_label("Description")).to_have_value("Murmure.")


def test_the_editor_orders_removes_and_puts_back(organiser):
    phone = organiser.phone
    learn(phone, BOOK)
    confirm(phone)
    phone.go("referee/import")
    paste(phone, "Perso;Stats;Sorts;Foi", "Brume;2-3-4;Soin;3")
    confirm(phone)

    def sheet():
        sync(phone)
        (only,) = organiser.server.sheets()
        return [(c["name"], c["current"]) for c in only["counters"]], len(only["abilities"])

    phone.go("referee/grimoire")
    phone.page.locator("summary", has_text="Ordre").click()
    phone.tap("Monter : Armure")
    expect(phone.control("Monter : Armure")).to_be_disabled()
    for name, loser in (("Soin", "Brume"), ("Foi", "Brume (3)")):
        phone.page.get_by_role("link", name=name).click()
        phone.page.locator("summary", has_text="Retirer").click()
        phone.sees(f"Un personnage le perd : {loser}")
        phone.page.get_by_role("button", name="Retirer", exact=True).click()
    phone.sees("« Foi » est retiré")
    phone.tap("Rétablir", within=phone.page.get_by_role("main"))
    expect(phone.page.get_by_role("link", name="Foi")).to_be_visible()
    assert sheet() == ([("Armure", 0), ("Foi", 3)], 0)


def test_a_kept_column_shows_at_the_gate_is_edited_offline_and_filters(organiser, site):
    phone = organiser.phone
    learn(phone, BOOK)
    confirm(phone)
    phone.go("referee/import")
    paste(
        phone,
        "Perso;Joueur;Stats;Sorts;Payé ?;Tente;Allergies",
        "Brume;Awa N'Diaye;2-3-4;Soin;oui;Nord;noix",
        "Pic;Jean-Luc Roy;4-3-2;;;;foin",
    )
    phone.sees("Garder une colonne")
    expect(phone.control("+ Allergies")).to_have_count(0)
    expect(phone.page.get_by_role("combobox", name="Allergies")).not_to_contain_text("Détail")
    for title in ("Payé", "Tente"):
        phone.tap(f"+ {title}")
        expect(phone.control(f"+ {title}")).to_have_count(0)
    confirm(phone)
    phone.wait_until_ready_offline()
    site.stop()

    phone.go("referee")
    listed = phone.page.locator(".member b")
    for typed, name in (("ndiaye", "Brume"), ("jean luc", "Pic"), ("soin", "Brume")):
        phone.page.get_by_role("searchbox").fill(typed)
        expect(listed).to_have_text([name])
    phone.page.get_by_role("searchbox").fill("")
    phone.audit()
    phone.page.get_by_label("Par détail").select_option(label="Payé\xa0: non")
    expect(listed).to_have_text(["Pic"])
    phone.page.get_by_label("Tente : Pic").fill("Sud")
    phone.tap("Payé : Pic")
    expect(listed).to_have_count(0)
    phone.page.reload()
    expect(phone.page.get_by_label("Tente : Pic")).to_have_value("Sud")
    expect(phone.control("Payé : Pic")).to_have_attribute("aria-pressed", "true")
