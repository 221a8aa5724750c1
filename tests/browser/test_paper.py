import pytest
from playwright.sync_api import expect

from tests.browser.camp import Camp
from tests.browser.printer import Printout, grouped
from tests.sites import SHEET, change, new_id


@pytest.fixture
def camp(site, new_phone):
    return Camp(site, new_phone)


def cards(phone):
    return phone.page.get_by_role("article")


def test_a_card_is_enough_to_play_from_and_follows_the_settings(camp, tmp_path):
    hero, code = camp.office.add_character(
        name="Thrân d’Orme", player="Éloi", physique=4, mental=6, poison=5, grapple_bonus=1
    )
    camp.office.send(change("adjust", hero, pool="hp", by=-2))
    camp.set(turn_seconds=30, show_techniques=False)
    phone = camp.referee(f"paper/cards/{hero}")
    expect(cards(phone)).to_have_count(1)
    printout = Printout(phone, tmp_path / "card.pdf")
    [page] = printout.pages
    for text in ("Thrân d’Orme", "Éloi", "Lutte 5", "PV 3", "PM 6", "Sauvegardes 1", "Poison 5"):
        assert text in page
    assert "Échec : mort en 1d3 tours. Antidote (compagnon)" in page
    assert "Un tour dure 30 s" in page
    assert grouped(code) in page
    for absent in ("Techniques", "Échec critique", "Imprimer", "Arbitre"):
        assert absent not in page
    assert printout.links(0) == {f"{camp.site.url}/#/join/{code}"}
    phone.audit()


def test_the_longest_names_and_every_option_still_fit_four_to_a_page(camp, tmp_path):
    names = ["W" * 120, "Dame " + "Aliénor de la Tour " * 6, "<b>Pic</b> & =1+1", "M" * 24]
    biggest = {"physique": 10, "endurance": 10, "mental": 10, "hp_bonus": 1000, "mp_bonus": 5}
    codes = {
        camp.office.add_character(name=name, player="P" * 120, group="G" * 120, **biggest)[1]
        for name in names
    }
    camp.set(criticals=True, save_after_roll=True, bleed_out_minutes=5, house_rules="Pas de feu")
    camp.set(name="N" * 120, tie="initiator")
    phone = camp.referee("paper/cards")
    expect(cards(phone)).to_have_count(4)
    for paper in ("Letter", "A4"):
        printout = Printout(phone, tmp_path / f"{paper}.pdf", paper)
        [page] = printout.pages
        assert all(name.replace(" ", "") in page.replace(" ", "") for name in names)
        assert page.count("Échec critique : mort en 1 tour") == 8
        assert printout.links(0) == {f"{camp.site.url}/#/join/{code}" for code in codes}
    phone.audit()


def teach(camp, character, count):
    for n in range(count):
        spell = {
            "name": f"Grand sortilège {n}",
            "costs": [{"of": "mp", "amount": 2}],
            "modifiers": [{"of": "hp", "by": 2}, {"of": "grapple", "by": 1}],
            "length": {"unit": "turns", "amount": 3},
            "description": "Une formule. " * n,
        }
        knows = {"name": spell["name"], "known": True}
        camp.office.send(
            change("put", None, field=f"entry.spell{n:04}", value=spell),
            change("put", character, field=f"knows.spell{n:04}", value=knows),
        )


def test_a_long_sheet_takes_the_room_of_two_cards_and_shrinks_no_other(camp, tmp_path):
    teach(camp, camp.add("Archimage"), 30)
    pic = camp.add("Pic")
    camp.add("Rouille")
    phone = camp.referee(f"paper/cards/{pic}")
    size = "(card) => getComputedStyle(card).fontSize"
    phone.page.emulate_media(media="print")
    alone = cards(phone).evaluate(size)
    phone.go("referee/paper/cards")
    expect(cards(phone).locator("h2")).to_have_text(["Pic", "Rouille", "Archimage"])
    assert cards(phone).first.evaluate(size) == alone
    assert all(float(card.evaluate(size)[:-2]) * 0.75 > 6.9 for card in cards(phone).all())
    for paper in ("Letter", "A4"):
        printout = Printout(phone, tmp_path / f"{paper}.pdf", paper)
        [page] = printout.pages
        assert page.count("Grand sortilège") == 30
        assert len(printout.links(0)) == 3
        assert min(printout.module_sizes(0)) >= 0.85


def test_the_densest_tag_is_printed_large_enough_for_a_camera(camp, tmp_path):
    teach(camp, camp.add("Archimage"), 30)
    phone = camp.referee("paper/tags")
    for name in ("Grand sortilège 0", "Grand sortilège 29"):
        phone.page.get_by_role("searchbox").fill(name)
        phone.tap(name)
    for paper in ("Letter", "A4"):
        sizes = Printout(phone, tmp_path / f"{paper}.pdf", paper).module_sizes(0)
        assert (len(sizes), min(sizes) >= 0.85) == (2, True)


def test_a_group_a_card_with_no_code_and_the_poster_print_offline(camp, tmp_path):
    for name, group in [("Pic", "Les Loups"), ("Rouille", "les loups"), ("Ysolde", "La Cour")]:
        camp.add(name, group=group)
    gone = camp.add("Parti", group="Les Loups")
    fields = {"name": "Sans-Code", "group": "Les Loups", "physique": 3, "endurance": 3, "mental": 3}
    camp.office.send(
        change("archive", gone, archived=True), change("create", "no-code-yet", **fields)
    )
    phone = camp.referee("paper")
    phone.wait_until_ready_offline()
    camp.site.stop()
    phone.sees("Toutes les cartes")
    phone.audit()

    phone.tap("Les Loups 3 cartes")
    expect(cards(phone).get_by_role("heading", level=2)).to_have_text(
        ["Pic", "Rouille", "Sans-Code"]
    )
    expect(cards(phone).get_by_role("img")).to_have_count(2)
    phone.tap("Créer les codes manquants")
    expect(cards(phone).get_by_role("img")).to_have_count(3)

    phone.tap("Retour", "Affiche d’invitation")
    phone.sees("Rejoins la campagne")
    invitation = camp.codes["invitation_code"].replace("-", "")
    printout = Printout(phone, tmp_path / "poster.pdf")
    [page] = printout.pages
    assert "Les Brumes" in page
    assert grouped(invitation) in page
    assert printout.links(0) == {f"{camp.site.url}/#/join/{invitation}"}
    phone.audit()


def test_a_phone_prints_a_large_roster_in_batches_that_leave_nobody_out(camp):
    names = [f"Garde {number:02}" for number in range(27)]
    camp.office.send(*(change("create", new_id(), **SHEET | {"name": name}) for name in names))
    phone = camp.referee("paper/cards")
    phone.sees("27 cartes")
    expect(cards(phone).locator("h2")).to_have_text(names[:24])
    phone.tap("25–27")
    expect(cards(phone).locator("h2")).to_have_text(names[24:])
