from types import SimpleNamespace

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.browser.joining import is_level
from tests.roster.games import SAMPLES


@pytest.fixture
def organiser(site, new_phone):
    code = site.new_game()["referee_code"]
    phone = new_phone(site.url, f"join/{code}")
    is_level(phone)
    return SimpleNamespace(phone=phone, server=site.join(code))


def choose(phone, file):
    with phone.page.expect_file_chooser() as chooser:
        phone.tap("Choisir un fichier")
    chooser.value.set_files(file)


def paste(phone, *rows):
    phone.page.get_by_label("Ou colle les cellules").fill("\n".join(rows))
    phone.tap("Voir l’aperçu")


def confirm(phone):
    phone.page.get_by_role("button", name="Importer", exact=True).click()
    phone.taps += 1
    phone.sees("Import terminé")


def test_five_taps_lead_from_a_registration_sheet_to_its_cards(organiser):
    phone = organiser.phone
    phone.go("sheet")
    with phone.budget(5):
        phone.tab("Arbitre")
        phone.tap("Importer")
        phone.sees("Prends la feuille telle quelle")
        phone.audit()
        choose(phone, SAMPLES / "excel-fr.csv")
        phone.sees("2 ajouts", "Ligne 5, colonne E", "Thrân d’Orme")
        phone.audit()
        assert organiser.server.sheets() == []
        confirm(phone)
        phone.tap("Imprimer les cartes")
    phone.page.wait_for_url("**/paper/cards")
    phone.sees("Cœur-de-Brume", "Thrân d’Orme")


def test_pasted_cells_are_corrected_imported_again_and_exported(organiser, tmp_path):
    phone = organiser.phone
    phone.go("referee/import")
    for physique, tally in ((2, "1 ajout, 0 modification"), (5, "0 ajout, 1 modification")):
        paste(phone, "Alias\tPhysique\tEnd.\tMental\tSanté", f"<b>Pic\t{physique}\t3\t4\tasthme")
        if physique == 2:  # The second time, the correction is remembered.
            phone.sees("Aucune colonne ne donne")
            phone.page.get_by_role("combobox", name="Alias").select_option(label="Personnage")
        phone.sees(tally, "<b>Pic")
        confirm(phone)
        phone.tap("Autre fichier")
    assert [(s["name"], s["physique"]) for s in organiser.server.sheets()] == [("<b>Pic", 5)]

    phone.go("referee/export")
    phone.sees("notes privées comprises")
    phone.audit()
    for table, format_name, name in (
        ("Personnages", "Excel", "a.xlsx"),
        ("Journal", "CSV", "b.csv"),
    ):
        with phone.page.expect_download() as download:
            phone.tap(format_name, within=phone.page.get_by_role("region", name=table))
        download.value.save_as(tmp_path / name)
    assert load_workbook(tmp_path / "a.xlsx").active["A2"].value == "<b>Pic"
    assert '"Modification";"Physique : 5"' in (tmp_path / "b.csv").read_text(encoding="utf-8")


def test_doubts_are_asked_and_only_the_cards_that_changed_are_printed(organiser, tmp_path):
    phone, header = organiser.phone, "Totem;Nom;Stats"
    phone.go("referee/import")
    paste(phone, header, "Brume;Léa Roy;2-3-4", "Roc;Jo Caron;3-3-3")
    phone.sees("Colonnes à confirmer", "Léa Roy · Jo Caron")
    phone.audit()
    phone.page.get_by_role("combobox", name="Totem").select_option(label="Personnage")
    phone.sees("2 ajouts")
    confirm(phone)
    phone.tap("Autre fichier")

    rows = (header, "Ortie;Léa Roy;2-3-4", "Roc;Jo Caron;3-3-3", "Essai;Moi;1-1-1")
    paste(phone, *rows)
    phone.sees("Lignes à trancher (1)", "2 ajouts")
    phone.page.get_by_label("Ligne 2").select_option(label="C’est Brume (Léa Roy)")
    phone.sees("1 ajout, 1 modification")
    phone.page.get_by_label("Ligne 4").select_option(label="Laisser de côté")
    phone.sees("0 ajout, 1 modification")
    phone.audit()
    confirm(phone)
    phone.tap("Seulement les nouvelles")
    expect(phone.page.locator(".cards > *")).to_contain_text(["Ortie"])
    expect(phone.page.locator(".cards > *")).to_have_count(1)

    phone.go("referee/import")
    paste(phone, *rows)
    phone.sees("0 ajout, 0 modification, 2 sans changement")
    phone.go("referee/export")
    phone.sees("contient les codes")
    with phone.page.expect_download() as download:
        phone.tap("CSV", within=phone.page.get_by_role("region", name="Liens"))
    download.value.save_as(tmp_path / "links.csv")
    assert '"Léa Roy";"Ortie";"http' in (tmp_path / "links.csv").read_text(encoding="utf-8")


def test_a_wrong_file_or_a_missing_server_is_said_plainly(organiser, site):
    phone = organiser.phone
    phone.go("referee/import")
    choose(phone, {"name": "liste.pdf", "mimeType": "application/pdf", "buffer": b"%PDF-1.7"})
    phone.sees("Ce fichier (PDF) ne peut pas être lu")
    site.stop()
    choose(phone, SAMPLES / "workbook.xlsx")
    phone.sees("Il faut le serveur")
    site.start()
    phone.tap("Réessayer")
    phone.sees("2 ajouts")
    expect(phone.page.get_by_role("combobox", name="Feuille")).to_have_value("Inscriptions")
