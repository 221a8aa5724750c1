"""An evening with a game's grimoire, and the server stopped."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from besace_rules import fold_game
from tests.browser.cameras import _photograph, paste, printed, scan
from tests.browser.camp import Camp, loaded_dice
from tests.browser.joining import is_level, shows_sheet
from tests.browser.refereeing import sync
from tests.client.grimoires import COUNTERS, entry
from tests.grimoire.books import SAMPLE
from tests.payloads import as_text
from tests.sites import change

OFFER, MONSTER = (
    bytes.fromhex(each["frame"])
    for each in json.loads(
        (Path(__file__).parents[1] / "compatibility/v2/offers.json").read_bytes()
    )
)


class Evening(Camp):
    def __init__(self, site, new_phone, grimoire=SAMPLE):
        super().__init__(site, new_phone)
        site.run("grimoire", "import", str(grimoire), "--game", self.codes["game"])
        game = [each for each in self.office.catch_up() if not each["character"]]
        book = fold_game(game).grimoire
        self.book = {each["name"]: each for each in (*book.entries, *book.counters)}

    def player(self, name, knows=(), sizes=None, items=None, **fields):
        """The code of a character who knows those entries."""
        character, code = self.office.add_character(name=name, **fields)
        puts = {"about": "Née **sous l’orage**."}
        for each in (dict(self.book[known]) for known in knows):
            copy = {"entry": each} if each.pop("hidden", False) else {}
            puts[f"knows.{each['id']}"] = {"name": each["name"], "known": True, **copy}
        for counter, size in (sizes or {}).items():
            puts[f"counter.{self.book[counter]['id']}"] = {"name": counter, "size": size}
        self.office.send(*(change("put", character, field=f, value=v) for f, v in puts.items()))
        for item, by in (items or {}).items():
            self.office.send(
                change("item", character, entry=self.book[item]["id"], name=item, by=by)
            )
        return code


@pytest.fixture
def evening(site, new_phone):
    return Evening(site, new_phone)


def cast(phone, name, button="Utiliser"):
    phone.tab("Fiche")
    with phone.budget(2):
        phone.tap(name, button)
    expect(phone.control("Voir la fiche")).to_be_visible()


def shown_offer(phone):
    phone.tap("Montrer le code")
    code = phone.page.get_by_role("img", name="Code QR", exact=True)
    code.scroll_into_view_if_needed()
    return _photograph(phone.page, 1)[0]


def teach(camp, character, *entries):
    for each in map(dict, entries):
        key, known = each.pop("id"), {"name": each["name"], "known": True}
        camp.office.send(
            change("put", None, field=f"entry.{key}", value=each),
            change("put", character, field=f"knows.{key}", value=known),
        )


def card(phone, name):
    return phone.page.get_by_role("article", name=name)


def test_a_mage_pays_for_spells_and_a_warrior_takes_them_by_scan_or_from_the_list(
    site, evening, camera_phone
):
    spells = ["Force du taureau", "Écorce", "Soin", "Mauvais œil", "Crochetage"]
    mage = camera_phone(evening.player("Ysolde", spells, {"XP": 4}, mental=4))
    warrior = camera_phone(evening.player("Bjørn", ["Taillade"], {"Armure": 2}, physique=4))
    site.stop()

    mage.shows_pool("XP", "4")
    for absent in ("XP : plus 1", "Armure", "Sauvegardes"):
        expect(mage.control(absent)).to_have_count(0)
    cast(mage, "Force du taureau")
    mage.sees("Par la corne !", "+2 Lutte")
    mage.page.reload()
    mage.audit()
    mage.tap("Voir la fiche")
    mage.sees("Lutte 5")
    mage.shows_pool("PM", "3/4")
    expect(card(mage, "Force du taureau").get_by_role("timer")).to_contain_text(
        re.compile("9:|10:")
    )
    mage.tap("Annuler l’action (Force du taureau)")
    mage.shows_pool("PM", "4/4")
    mage.sees("Lutte 3")
    mage.tap("Rétablir (Force du taureau)")
    cast(mage, "Écorce")
    mage.tap("Voir la fiche", "PV : moins 1")
    mage.shows_pool("PV", "3/3 +2")
    mage.audit()

    warrior.tap("Armure : moins 1", "Armure : moins 1", *["PV : moins 1"] * 3)
    warrior.shows_pool("Armure", "0/2")
    warrior.tap("Taillade")
    warrior.sees("Sans connaissance")
    cast(mage, "Soin")
    mage.audit()
    healing = shown_offer(mage)
    scan(warrior, healing)
    warrior.sees("Reçu de Ysolde")
    warrior.audit()
    warrior.tap("Accepter")
    warrior.shows_pool("PV", "2/3")
    scan(warrior, healing)
    warrior.sees("Déjà reçu")

    mage.tab("Fiche")
    mage.tap("Mauvais œil")
    mage.sees("Il faut 2 PM, et il t’en reste 0.")
    cast(mage, "Mauvais œil", "Utiliser quand même")
    warrior.tab("Fiche")
    loaded_dice(warrior, 5, 6)
    with warrior.budget(3):
        warrior.tap("Malédiction", "Mauvais œil", "Lancer les dés")
    warrior.sees("−1 Lutte, −1 Poison")
    expect(warrior.page.get_by_text("rancune")).to_have_count(0)
    warrior.tap("Révéler", "Par un compagnon")
    warrior.sees("Une vieille rancune te suit.")
    warrior.tab("Lutte")
    expect(warrior.control("3", warrior.group("Attaque"))).to_have_attribute("aria-pressed", "true")
    warrior.roll("Poison", 3, 3, 6)
    warrior.sees("0 succès avec un score de 2")
    warrior.go("log")
    warrior.sees("reçu de Ysolde")

    site.start()
    for phone in (mage, warrior):
        phone.page.reload()
        is_level(phone, timeout=60_000)
    assert [item["kind"] for item in evening.sheet("Ysolde")["review"]] == ["overspent"]
    assert (evening.sheet("Bjørn")["grapple"], evening.sheet("Bjørn")["review"]) == (3, [])


def test_a_hidden_poison_reaches_its_victim_only_by_a_scan_and_tells_nothing_early(
    site, evening, camera_phone
):
    evening.set(criticals=True)
    poisoner = camera_phone(evening.player("Livia", ["Vin du duc"]))
    victim = camera_phone(evening.player("Le duc", mental=6))
    site.stop()
    victim.tab("Jet")
    victim.sees("Soin", "Taillade")
    expect(victim.control("Vin du duc")).to_have_count(0)
    cast(poisoner, "Vin du duc")
    cup = shown_offer(poisoner)
    for dice, said in (((1, 1), "Le vin sent l’amande amère."), ((5, 6), "En danger de mort")):
        scan(victim, cup)
        victim.sees("Aucune Sauvegarde ne protège")
        victim.page.reload()
        victim.sees("Ta gorge se serre.")
        expect(victim.page.get_by_text("amande")).to_have_count(0)
        loaded_dice(victim, *dice)
        victim.tap("Lancer les dés")
        victim.sees(said)
    victim.sees("Ta gorge se serre.", "Reçu de Livia")
    victim.tap("Annuler l’action (Jet · Vin du duc)")
    victim.sees("Cette action a été annulée.")


def test_the_crew_plays_its_own_troll_by_the_games_rules_and_starts_afresh_in_one_tap(
    site, evening, camera_phone
):
    crew = camera_phone(evening.player("Éloi"))
    site.stop()
    scan(crew, [printed(MONSTER)])
    shows_sheet(crew, "Troll du pont")
    crew.tap("Armure : moins 1", "PV : moins 1")
    cast(crew, "Massue")
    crew.sees("Choc !")
    crew.tab("Jet")
    loaded_dice(crew, 6, 5)
    crew.tap("Taillade", "Lancer les dés")
    crew.sees("En danger de mort")
    scan(crew, [printed(MONSTER)])
    crew.shows_pool("PV", "8/9")
    crew.audit()
    crew.tap("Nouvelle vie")
    for name, value in (("PV", "9/9"), ("Armure", "3/3"), ("Techniques", "3/3")):
        crew.shows_pool(name, value)
    expect(card(crew, "Taillade").or_(crew.control("Rétablir"))).to_have_count(0)
    expect(crew.page.get_by_role("banner")).not_to_contain_text("À envoyer")
    crew.tap("Personnages")
    crew.sees("Éloi")
    expect(crew.control("Troll du pont")).to_have_count(1)


def test_200_entries_are_a_searchable_list_with_the_recent_ones_first(site, new_phone):
    camp = Camp(site, new_phone)
    spells = [entry(f"Sort{n:03}", modifiers=[("hp", 1)], target="other") for n in range(199)]
    spells.append(entry("Zephyr", danger="curse") | {"name": "Zéphyr ensorcelant"})
    camp.office.send(*(change("put", None, field=f"entry.{e.pop('id')}", value=e) for e in spells))
    phone = camp.join(camp.office.add_character()[1])
    phone.tab("Jet")
    choices = phone.group("Effet").get_by_role("button")
    expect(choices).to_have_count(200)
    phone.page.get_by_role("searchbox").fill("ZEPHYR")
    expect(choices).to_have_text(["Zéphyr ensorcelant"])
    phone.tap("Zéphyr", "Lancer les dés", "Autre jet")
    expect(choices.first).to_have_text("Zéphyr ensorcelant")
    phone.audit()


def test_a_sheet_in_no_game_takes_a_tag_learns_its_own_entries_and_ends_their_effects(phone):
    paste(phone, as_text(OFFER[10:]))
    phone.tap("Lancer les dés")
    phone.page.wait_for_url(re.compile("#/roll/result/.*/bare"))
    paste(phone, as_text(OFFER[10:27]))
    phone.sees("Ce code est abîmé")

    rage = entry("Rage", [("armour00", 1)], [("grapple", 1)])
    values = {f"entry.{rage['id']}": rage, "counter.armour00": COUNTERS[0]}
    changes = [change("put", None, field=field, value=value) for field, value in values.items()]
    ledger = {"join": "local", "character": "", "changes": changes, "rejected": [], "sealed": []}
    backup = {"format": "besace-phone", "version": 1, "joins": [], "ledgers": [ledger]}
    phone.import_file(json.dumps(backup).encode())
    phone.go("rules")
    phone.sees("Rage")
    phone.create("Brume")
    phone.tap("Modifier", "Capacités, compteurs", "Rage")
    phone.page.get_by_label("Armure").fill("2")
    phone.page.get_by_label("Description").fill("<b>Borgne</b>")
    phone.audit()
    phone.tap("Enregistrer")
    phone.sees("<b>Borgne</b>")
    cast(phone, "Rage")
    phone.tap("Voir la fiche")
    phone.sees("Lutte 4")
    phone.tap("Terminer")
    phone.sees("Lutte 3")
    phone.shows_pool("Armure", "1/2")


def test_every_ability_is_one_tab_away_and_the_last_used_are_on_the_sheet(site, new_phone):
    camp = Camp(site, new_phone)
    character, code = camp.office.add_character(mental=3)
    phone = camp.join(code)
    tabs = phone.page.get_by_role("navigation").get_by_role("link")
    expect(tabs).to_have_text(["Fiche", "Jet", "Lutte", "Règles"])
    spells = [entry(f"Sort{n:02}", [("mp", 1)]) | {"category": "Sort"} for n in range(13)]
    spells += [entry("Vie", [("mp", 10)]) | {"category": "sort"}, entry("Parade")]
    teach(camp, character, *spells)
    sync(phone)
    expect(tabs).to_have_text(["Fiche", "Capacités", "Jet", "Lutte", "Règles"])
    phone.tab("Capacités")
    expect(phone.page.get_by_role("heading", level=2)).to_have_text(["Sort", "Autres"])
    expect(phone.control("Vie")).to_contain_text("Il manque 7 PM")
    phone.audit()
    phone.page.get_by_role("searchbox").fill("parad")
    expect(phone.page.get_by_role("heading", level=2)).to_have_text(["Autres"])
    for name in ("Parade", "Sort12", "Sort07"):
        phone.tab("Fiche")
        with phone.budget(3):
            phone.tab("Capacités")
            phone.tap(name, "Utiliser")
        phone.sees("Encore")
    phone.tap("Encore")
    phone.sees("Il te reste 0 PM.")
    phone.tap("Voir la fiche")
    recent = phone.page.get_by_role("region", name="Dernières capacités").get_by_role("link")
    expect(recent).to_contain_text(["Sort07", "Sort12", "Parade"])
    expect(recent.nth(2)).to_be_in_viewport(ratio=1)


def test_a_spell_on_oneself_is_one_action_and_words_show_until_its_effect_ends(site, new_phone):
    camp = Camp(site, new_phone)
    character, code = camp.office.add_character(mental=3)
    kept = {"cost": "une plume", "target": "un allié touché", "effect": "Tu flottes"}
    spell = entry("Plume", [("mp", 1)], target="other") | {
        "words": kept | {"duration": "ou jusqu’au premier coup"},
        "length": {"unit": "ms", "amount": 600_000},
        "modifiers": [{"of": "saves", "by": 1, "mode": "max"}],
        "details": [{"name": "Portée", "value": "contact"}],
    }
    teach(camp, character, spell)
    phone = camp.join(code)
    danger = phone.control("Poison").bounding_box()
    with phone.budget(2):
        phone.tap("Plume")
        phone.sees(*kept.values(), "Portée : contact", "premier coup")
        phone.tap("Sur moi")
    phone.sees("Payé : 1 PM, une plume", "Tu flottes")
    expect(phone.control("Montrer le code").or_(phone.control("Sur moi"))).to_have_count(0)
    phone.tap("Voir la fiche")
    expect(card(phone, "Plume")).to_contain_text("Tu flottes · ou jusqu’au premier coup")
    phone.shows_pool("Sauvegardes", "1/1")
    assert phone.control("Poison").bounding_box() == danger
    phone.tap("Annuler l’action (Plume)")
    phone.sees("Annulé : Plume")
    phone.shows_pool("PM", "3/3")
    expect(card(phone, "Plume")).to_have_count(0)
