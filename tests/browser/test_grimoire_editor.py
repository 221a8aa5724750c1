"""Writing a grimoire in the app, in a game and with none."""

import json

import pytest
from playwright.sync_api import expect

from besace_rules import fold_game
from tests.browser.camp import Camp, rows
from tests.browser.refereeing import sync
from tests.grimoire.books import SAMPLE, Book, by_name
from tests.sites import change


@pytest.fixture
def camp(site, new_phone):
    return Camp(site, new_phone)


def field(phone, name):
    return phone.page.get_by_label(name).first


def name(phone, text):
    phone.page.get_by_role("textbox", name="Nom", exact=True).fill(text)


def unfold(phone, summary):
    phone.page.locator("summary", has_text=summary).first.click()


def game_of(camp):
    log = camp.site.join(camp.office.joined["code"]).catch_up()
    return fold_game(each for each in log if not each["character"])


def test_a_phone_with_no_game_writes_its_own_grimoire_and_loses_nothing_typed(phone):
    phone.go("settings")
    phone.tap("Grimoire", "Nouveau compteur")
    name(phone, "Foi")
    field(phone, "Maximum").fill("2")
    phone.tap("Chaque jour")
    phone.audit()
    phone.tap("Enregistrer", "Nouvelle entrée")
    name(phone, "Bénédiction")
    unfold(phone, "Coût et annonce")
    phone.tap("Ajouter un coût")
    field(phone, "Unité").select_option(label="Foi")
    phone.tap("Retour", "Nouvelle entrée")
    phone.page.reload()
    unfold(phone, "Effet")
    phone.tap("Ajouter un bonus ou malus")
    field(phone, "Bonus ou malus").fill("")
    field(phone, "Bonus ou malus").press_sequentially("-2")
    phone.tap("Poison", "Durée fixe", "Permanente")
    phone.sees("Un effet mortel doit finir")
    expect(phone.control("Enregistrer")).to_be_disabled()
    phone.audit()
    phone.tap("Aucun", "Enregistrer")
    phone.sees("1 Foi · −2 Lutte · Permanente", "Maximum : 2 · Recharge : chaque jour")
    phone.audit()

    phone.tap("Nouvelle entrée")
    name(phone, " benediction")
    phone.sees("Ce nom est déjà pris.")
    phone.tap("Abandonner", "Foi")
    unfold(phone, "Retirer du grimoire")
    phone.sees("« Bénédiction » s’en sert encore.")
    expect(phone.control("Retirer")).to_be_disabled()


def test_an_imported_grimoire_is_edited_and_a_hidden_entry_follows_those_who_know_it(camp):
    hero = camp.add("Ysolde")
    camp.set(house_rules="Pas de lutte sur le pont.")
    referee = camp.referee("more")
    referee.tap("Grimoire", "Importer")
    with referee.page.expect_file_chooser() as chooser:
        referee.tap("Choisir un fichier")
    chooser.value.set_files(SAMPLE)
    referee.sees("12 ajouts", "Coût : 1 PM · Cible : soi")
    referee.audit()
    referee.tap("Importer")
    referee.sees("Import terminé")
    referee.tap("Grimoire")
    referee.sees("Règles maison", "Pas de lutte sur le pont.")
    # The editor and the import store the same thing.
    stored = camp.stored("put"), camp.stored("set"), camp.stored("secret")
    for each in ("Mauvais œil", "Vin du duc", "Taillade", "Armure", "Annonces", "Règles maison"):
        referee.tap(each, "Enregistrer")
    referee.sees("Entrées (8)")
    sync(referee)
    assert (camp.stored("put"), camp.stored("set"), camp.stored("secret")) == stored
    assert by_name(game_of(camp).grimoire) == Book.sample().named

    (slash,) = (each for each in game_of(camp).grimoire.entries if each["name"] == "Taillade")
    knows = {"field": f"knows.{slash['id']}", "value": {"name": "Taillade", "known": True}}
    camp.office.send(change("put", hero, **knows))
    sync(referee)

    def copy_after(*taps):
        referee.tap(*taps)
        referee.sees("Nouvelle entrée")
        sync(referee)
        return [c for c in camp.stored("put") if c["character"]][-1]["data"]["value"].get("entry")

    field(referee, "Chercher").fill("DOS lame")
    expect(rows(referee, "Entrées")).to_have_count(1)
    referee.tap("Taillade")
    referee.tap("Oui", within=referee.group("Cachée"))
    field(referee, "Description").fill("Dans le dos, avec une lame noire.")
    copy = copy_after("Enregistrer")
    assert ("noire" in copy["description"], "hidden" in copy) == (True, False)
    dangers = (each for each in game_of(camp).grimoire.entries if "danger" in each)
    assert [each["name"] for each in dangers if "hidden" not in each] == ["Mauvais œil"]
    assert "noire" not in json.dumps(camp.site.join(camp.office.add_character()[1]).catch_up())
    referee.tap("Taillade")
    unfold(referee, "Retirer cet effet")
    assert (copy_after("Retirer"), camp.sheet("Ysolde")["abilities"]) == (None, [])


def test_an_edit_replaces_only_what_its_form_had_seen(camp):
    def rule(text, *replaces):
        value = {"name": "Annonces", "text": text}
        made = change("put", None, field="rule.calls-01", value=value, replaces=[*replaces])
        camp.office.send(made)
        return made["id"]

    first = rule("Choc.")
    referee = camp.referee("grimoire/calls-01")
    field(referee, "Texte").fill("Choc, Brise.")
    rule("Choc, Peur.", first)
    sync(referee)
    referee.go("referee/grimoire/calls-01")
    expect(field(referee, "Texte")).to_have_value("Choc, Brise.")
    referee.tap("Enregistrer")
    referee.sees("Nouvelle règle")
    sync(referee)
    assert [item.kind for item in game_of(camp).review] == ["conflict"]


def saved(camp, referee, entry):
    referee.tap("Enregistrer")
    referee.sees("Nouvelle règle")
    sync(referee)
    return next(each for each in game_of(camp).grimoire.entries if each["name"] == entry)


def test_one_tap_gives_an_entry_the_meaning_that_it_hints_at(camp):
    referee = camp.referee("grimoire/new/entry")
    name(referee, "Fiole trouble")
    field(referee, "Type").fill("Potion")
    unfold(referee, "Effet")
    referee.tap("Ajouter un bonus ou malus")
    field(referee, "Bonus ou malus").fill("-1")
    field(referee, "Unité").select_option(label="PM")
    expect(referee.control("Rendre les points perdus")).to_have_count(0)
    referee.tap("Durée fixe", "1 h", "Rendre les points perdus", "En faire un objet")
    referee.sees("en retire un à chaque usage")
    entry = saved(camp, referee, "Fiole trouble")
    assert entry["item"] == "used_up"
    assert entry["modifiers"] == [{"of": "mp", "by": -1, "mode": "returns"}]


def test_a_price_and_prerequisites_are_stored_and_a_circle_is_pointed_out(camp):
    referee = camp.referee("grimoire/new/entry")
    name(referee, "Soin")
    unfold(referee, "Apprentissage")
    referee.sees("crée d’abord un compteur sans maximum")
    first = saved(camp, referee, "Soin")
    referee.tap("Nouveau compteur")
    name(referee, "XP")
    referee.tap("Enregistrer", "Nouvelle entrée")
    name(referee, "Grand soin")
    unfold(referee, "Apprentissage")
    field(referee, "Prix").fill("3")
    referee.tap("Ajouter un prérequis", "Ou bien")
    referee.page.get_by_label("Prérequis").last.select_option(label="Mental")
    field(referee, "Au moins").fill("5")
    second = saved(camp, referee, "Grand soin")
    (xp,) = game_of(camp).grimoire.counters
    assert second["price"] == {"counter": xp["id"], "amount": 3}
    assert second["requires"] == [[{"entry": first["id"]}, {"of": "mental", "least": 5}]]

    referee.go(f"referee/grimoire/{second['id']}")
    referee.control("Enlever").nth(1).click()
    assert saved(camp, referee, "Grand soin")["requires"] == [[{"entry": first["id"]}]]
    referee.go(f"referee/grimoire/{first['id']}")
    unfold(referee, "Apprentissage")
    referee.tap("Ajouter un prérequis")
    referee.sees("ses prérequis tournent en rond")
