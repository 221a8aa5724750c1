"""A head referee's whole event, with 150 characters. Taps count from the open app."""

import contextlib
import csv
import itertools
import re

import openpyxl
from playwright.sync_api import expect

from tests.browser.camp import HOUR, Camp, ago, failed_roll, loaded_dice, rows
from tests.browser.printer import Printout, grouped
from tests.browser.refereeing import sync
from tests.sites import change

GIVEN = (
    "Aliénor Brân Cœlia Dagobert Éloi Fauve Gaël Héloïse Isaure Jehan Kaël Léonce Maëlle Noé Ysolde"
)
EPITHETS = "Brume Cendre Givre Houx Lierre Orage Ronce Saule Tourbe Valombre"
NAMES = [
    f"{given} de {epithet}" for given, epithet in itertools.product(GIVEN.split(), EPITHETS.split())
]
BUILDS = [(3, 3, 3), *itertools.permutations((2, 3, 4))]
DRINKERS = NAMES[7:70:11]


def registration(path, names, poison):
    """As French Excel saves it. No reader could guess that "Bannière" holds the groups."""
    with path.open("w", encoding="cp1252", newline="") as file:
        sheet = csv.writer(file, delimiter=";")
        sheet.writerow(["Inscriptions du printemps"])
        sheet.writerow(
            [
                "Personnage",
                "Joueur",
                "Bannière",
                "Physique",
                "Endurance",
                "Mental",
                "Poison",
                "Courriel",
            ]
        )
        for n, name in enumerate(names):
            sheet.writerow(
                [
                    name,
                    f"Personne {n}",
                    f"Clan {n % 6}",
                    *BUILDS[n % 7],
                    poison.get(name, 3),
                    f"p{n}@example.org",
                ]
            )
    return path


@contextlib.contextmanager
def moment(phone, *, taps):
    phone.page.goto(phone.url)
    before = phone.taps
    yield
    assert phone.taps - before <= taps


def choose_file(phone, path):
    with phone.page.expect_file_chooser() as chooser:
        phone.tap("Choisir un fichier")
    chooser.value.set_files(path)


def search(phone, text):
    phone.page.get_by_role("searchbox").click()
    phone.taps += 1
    phone.page.keyboard.type(text)


def exported(phone):
    with phone.page.expect_download() as download:
        phone.tap("Excel", within=phone.page.get_by_role("region", name="Personnages"))
    with download.value.path().open("rb") as file:
        return [list(row) for row in openpyxl.load_workbook(file).active.values]


def test_from_the_registration_sheet_to_the_next_weekend(site, new_phone, tmp_path):
    camp = Camp(site, new_phone)
    referee = camp.referee(viewport={"width": 1280, "height": 800})
    referee.wait_until_ready_offline()
    page = referee.page

    # Monday: the sheet as it is, with one column to correct.
    with moment(referee, taps=5):
        referee.tap("Importer")
        choose_file(referee, registration(tmp_path / "lundi.csv", NAMES[:148], {}))
        expect(page.get_by_label("Bannière")).to_have_value("")
        page.get_by_label("Bannière").select_option(label="Groupe")
        referee.taps += 2
        referee.sees("Clan 1")
        referee.tap("Importer")
        referee.sees("Import terminé", "148 ajouts")

    # Thursday: two more players, a changed cell and the correction remembered, then the cards.
    with moment(referee, taps=5):
        referee.tap("Importer")
        choose_file(referee, registration(tmp_path / "jeudi.csv", NAMES, {DRINKERS[0]: 6}))
        referee.sees("2 ajouts, 1 modification, 147 sans changement")
        referee.tap("Importer")
        referee.tap("Imprimer les cartes")
        expect(page.get_by_role("article")).to_have_count(150)
        page.evaluate("() => { window.print = () => { window.printed = true } }")
        referee.tap("Imprimer")
        assert page.evaluate("window.printed")
    ids = {sheet["name"]: sheet["id"] for sheet in camp.office.sheets()}
    assert sorted(ids) == sorted(NAMES)
    assert [camp.sheet(NAMES[n])["group"] for n in (1, 149)] == ["Clan 1", "Clan 5"]
    assert "example.org" not in str(camp.stored("import") + camp.stored("create"))
    codes = {each["character"]: each["data"]["code"] for each in camp.stored("code")}
    printout = Printout(referee, tmp_path / "cards.pdf", "A4")
    assert len(printout.pages) == 38
    printed = []
    for number, text in enumerate(printout.pages):
        names = [name for name in NAMES if name in text]
        assert text.count("À 0 PV") == len(names), "a card's last line is on its name's page"
        assert all(grouped(codes[ids[name]]) in text for name in names)
        assert printout.links(number) == {f"{site.url}/#/join/{codes[ids[n]]}" for n in names}
        printed += names
    assert sorted(printed) == sorted(NAMES)

    # Friday: two players sync at home, then there is no signal until Sunday.
    cursed, latecomer = NAMES[100], NAMES[101]
    camp.office.send(
        failed_roll(ids[cursed], "curse", permanent=0),
        change("adjust", ids[cursed], pool="mp", by=-1, at=ago(HOUR), event=1),
    )
    late_phone = site.join(codes[ids[latecomer]])
    sync(referee)
    site.stop()
    with moment(referee, taps=2):
        search(referee, "eloi ronce")
        referee.tap("Accueillir : Éloi de Ronce")
        expect(referee.control("Accueillir : Éloi de Ronce")).to_have_count(0)

    # Saturday: six drinkers, one jug. The search field stays ready for the next name.
    with moment(referee, taps=2 * len(DRINKERS)):
        referee.tap("Jets", "Poison")
        search(referee, "")
        for name in DRINKERS:
            expect(page.get_by_role("searchbox")).to_have_value("")
            page.keyboard.type(name)
            referee.tap(name)
        referee.tap("Continuer avec 6 victimes")
        loaded_dice(referee, *(5, 6, 6), *(5, 6, 6), *(2, 6, 6), *(1, 2, 1) * 3)
        referee.tap("Lancer les dés")
    results = page.get_by_role("list", name="Jet de groupe").get_by_role("listitem")
    verdicts = ["Succès complet", "Échec", "Succès partiel", *["Succès complet"] * 3]
    expect(results).to_contain_text([f"{n} {v}" for n, v in zip(DRINKERS, verdicts, strict=True)])
    referee.tap("Tableau")
    expect(rows(referee, "En danger de mort")).to_contain_text(DRINKERS[1:3])
    referee.tap(DRINKERS[2], "Antidote", "Par un compagnon")
    expect(referee.control("Antidote")).to_have_count(0)
    referee.tap("Tableau")
    expect(rows(referee, "En danger de mort")).to_have_count(1)
    referee.tap(DRINKERS[1])
    page.get_by_text("Vie et mort").click()
    referee.tap("Déclarer la mort")
    expect(page.get_by_role("heading", name="Mort", exact=True)).to_be_visible()

    # Sunday: the wrap-up and the export.
    site.start()
    sync(referee)
    assert camp.sheet("Éloi de Ronce")["present"]
    with moment(referee, taps=3):
        referee.tap("Plus", "Bilan")
        referee.sees("D’après le serveur", "Morts à confirmer : 0", "Autres points à revoir : 0")
        expect(rows(referee, "Pas synchronisés")).to_have_text([re.compile(latecomer)])
        expect(rows(referee, "Malédictions en cours")).to_have_text([re.compile(cursed)])
        assert len(exported(referee)) == 1 + 150

    with moment(referee, taps=5):
        referee.tap("Plus", "Bilan", "Événement suivant", "Commencer l’événement 2")
        referee.sees("L’événement 2 a commencé")
    sync(referee)

    # On the way home, a phone finally sends its weekend.
    weekend = [
        change("adjust", ids[latecomer], role="player", pool="hp", by=-2, event=1),
        failed_roll(ids[latecomer], "hemorrhage", role="player", turns=1),
    ]
    late_phone.send(*weekend)
    sync(referee)
    sheets = camp.office.sheets()
    assert {(sheet["event"], sheet["present"]) for sheet in sheets} == {(2, False)}
    assert all(pool["current"] == pool["max"] for s in sheets for pool in s["pools"].values())
    assert [sheet["name"] for sheet in sheets if sheet["conditions"]] == [cursed]
    assert [sheet["name"] for sheet in sheets if sheet["status"] != "well"] == [DRINKERS[1]]
    assert {each["character"]: each["data"]["code"] for each in camp.stored("code")} == codes
    referee.go(f"referee/character/{ids[latecomer]}")
    expect(page.get_by_text("Événement précédent", exact=True)).to_have_count(len(weekend))

    referee.tap("Plus", "Exporter")
    table = exported(referee)
    assert sorted(row[table[0].index("Personnage")] for row in table[1:]) == sorted(NAMES)
