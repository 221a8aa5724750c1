"""What a character has of a grimoire follows it into a game and into a copy."""

import json

from playwright.sync_api import expect

from tests.browser.camp import HOUR, Camp, ago, failed_roll
from tests.browser.joining import enter, is_level
from tests.browser.refereeing import sync
from tests.client.grimoires import entry
from tests.sites import change

ARMOUR = {"name": "Armure", "max": 0, "refill": "event", "referee_only": False}
XP = {"name": "XP", "refill": "never", "referee_only": True}


def defining(kind, **values):
    return [change(kind, None, field=f.replace("_", ".", 1), value=v) for f, v in values.items()]


def belongings(sheet):
    counters = {each["name"]: (each["current"], each["max"]) for each in sheet["counters"]}
    return sorted(each["name"] for each in sheet["abilities"]), counters, sheet["about"]


def test_a_character_built_at_home_brings_its_belongings_for_a_referee_to_accept(
    site, phone, new_phone
):
    camp = Camp(site, new_phone)
    camp.office.send(
        *defining("put", entry_soin0000={"name": "soin"}),
        *defining("secret", entry_secret00={"name": "Nécromancie", "description": "Interdit"}),
    )
    rage = entry("Rage", [("armour00", 1)], [("grapple", 1)])
    changes = defining(
        "put",
        entry_rage0000=rage | {"id": "rage0000"},
        entry_home0000={"name": "Soin"},
        entry_home0001={"name": "Nécromancie"},
        counter_armour00=ARMOUR,
    )
    ledger = {"join": "local", "character": "", "changes": changes, "rejected": [], "sealed": []}
    backup = {"format": "besace-phone", "version": 1, "joins": [], "ledgers": [ledger]}
    phone.import_file(json.dumps(backup).encode())
    phone.go("rules")
    phone.sees("Rage")
    phone.create("Brume")
    phone.go("characters/abilities")
    phone.tap("Rage", "Soin", "Nécromancie")
    phone.page.get_by_label("Armure").fill("2")
    phone.tap("Enregistrer")
    phone.shows_pool("Armure", "2/2")
    enter(phone, camp.codes["invitation_code"])
    phone.tap("Brume")
    is_level(phone)
    assert belongings(camp.sheet("Brume")) == ([], {}, "")

    referee = camp.referee("review")
    referee.sees("Apporte\u00a0: Rage · 1 Armure", "Apporte\u00a0: Armure 2", "Admettre sans")
    referee.audit()
    referee.tap("Valider")
    referee.sees("À envoyer")
    sync(referee, phone)
    sheet = camp.sheet("Brume")
    assert belongings(sheet) == (["Nécromancie", "Rage", "soin"], {"Armure": (2, 2)}, "")
    assert {each["id"] for each in sheet["abilities"]} == {"rage0000", "soin0000", "home0001"}
    phone.shows_pool("Armure", "2/2")


def test_a_duplicate_keeps_abilities_items_counters_and_the_description(site, new_phone):
    camp = Camp(site, new_phone)
    troll, hidden = camp.add("Troll", type="npc"), {"name": "Régénération"}
    sage = {"entry": "sauge000", "name": "Sauge", "by": 3}
    own = {
        "knows.rage0000": {"name": "Rage", "known": True},
        "knows.secret00": {**hidden, "known": True, "entry": hidden | {"id": "secret00"}},
        "counter.armour00": {"name": "Armure", "size": 4},
        "about": "Craint le feu.",
    }
    camp.office.send(
        *defining("put", entry_rage0000={"name": "Rage"}, counter_armour00=ARMOUR),
        *defining("put", counter_xp000000=XP, entry_sauge000={"name": "Sauge", "item": "kept"}),
        *defining("secret", entry_secret00=hidden),
        *(change("put", troll, field=field, value=value) for field, value in own.items()),
        change("count", troll, of="counter", counter="xp000000", by=7, lasting=True),
        change("count", troll, of="counter", counter="armour00", by=-1, max=4),
        change("item", troll, **sage),
    )
    referee = camp.referee(f"character/{troll}")
    referee.tap("Dupliquer", "Créer la fiche")
    referee.sees("À envoyer")
    sync(referee)
    [copy] = [sheet for sheet in camp.office.sheets() if sheet["id"] != troll]
    counters = {"Armure": (4, 4), "XP": (7, None)}
    assert belongings(copy) == (["Rage", "Régénération"], counters, "Craint le feu.")
    assert [(each["name"], each["quantity"]) for each in copy["items"]] == [("Sauge", 3)]


def test_granting_to_everyone_present_names_the_unconfirmed_dead_that_it_skips(site, new_phone):
    camp = Camp(site, new_phone)
    alix, corbin = camp.add("Alix"), camp.add("Corbin")
    camp.office.send(
        *defining("put", counter_xp000000=XP),
        *(change("checkin", each, present=True) for each in (alix, corbin)),
        failed_roll(corbin, "poison", turns=1, at=ago(HOUR)),
    )
    referee = camp.referee("group")
    referee.tap("Accorder")
    expect(referee.control("Tout le monde sur place")).to_contain_text("(1)")
    referee.sees("Sans les morts à confirmer\u00a0: Corbin")
    referee.tap("Les compter aussi", "XP", "+2")
    referee.sees("2 fiches")
