"""The board, group rolls, named effects, the wrap-up and the next event."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.camp import HOUR, Camp, ago, failed_roll, loaded_dice, rows
from tests.browser.refereeing import MINUTE, sync
from tests.sites import SHEET, change


@pytest.fixture
def camp(site, new_phone):
    return Camp(site, new_phone)


def fills_up_halfway(phone, button):
    """The store refuses the third ledger that this button writes to."""
    phone.page.evaluate(
        """() => {
            const { put } = IDBObjectStore.prototype;
            let written = 0;
            IDBObjectStore.prototype.put = function (...values) {
                if (window.full && this.name === "ledgers" && ++written > 2) {
                    throw new DOMException("", "QuotaExceededError");
                }
                return put.apply(this, values);
            };
            window.full = true;
        }"""
    )
    phone.tap(button)
    phone.sees("Action non enregistrée")
    phone.page.evaluate("window.full = false")
    phone.tap("Fermer")


def results(phone):
    return phone.page.get_by_role("list", name="Jet de groupe").get_by_role("listitem")


def test_the_board_puts_the_soonest_deadline_first_and_says_how_old_its_news_is(camp):
    names = ("Alix", "Brune", "Corbin", "Dame Ortie", "Eudes", "Faucon", "Gueux")
    alix, brune, corbin, ortie, eudes, faucon, gueux = map(camp.add, names)
    camp.office.send(
        failed_roll(alix, "poison", turns=30),
        failed_roll(brune, "hemorrhage", turns=10),
        failed_roll(corbin, "poison", turns=1, at=ago(HOUR)),
        failed_roll(ortie, "curse", permanent=0),
        failed_roll(eudes, "enchantment", ms=2 * HOUR),
        failed_roll(faucon, "enchantment", ms=MINUTE, at=ago(HOUR)),
        failed_roll(gueux, "poison", turns=5),
        change("archive", gueux, archived=True),
    )
    phone = camp.referee("board")
    expect(rows(phone, "En danger de mort")).to_contain_text(["Brune", "Alix"])
    expect(rows(phone, "Morts à confirmer")).to_contain_text(["Corbin"])
    expect(rows(phone, "Effets en cours")).to_contain_text(["Eudes", "Dame Ortie"])
    expect(phone.page.get_by_role("listitem")).to_have_count(5)
    phone.audit()

    phone.wait_until_ready_offline()
    camp.site.stop()
    # The app is closed meanwhile, or it would take the jump for a clock being corrected.
    phone.page.goto("about:blank")
    phone.page.clock.set_system_time((ago(0) + 15.5 * MINUTE) / 1000)
    phone.page.goto(f"{phone.url}/#/referee/board")
    expect(rows(phone, "Morts à confirmer")).to_contain_text(["Corbin", "Brune"])
    expect(phone.page.get_by_role("main")).to_contain_text(re.compile(r"Synchro il y a 1\d min"))
    expect(rows(phone, "En danger de mort")).to_contain_text(["Aucune action côté joueur"])


def test_a_group_roll_uses_each_score_and_is_never_made_twice(camp):
    camp.add("Alix", curse=5, group="Les Loups")
    camp.add("Brune", curse=3, group="Les Loups")
    camp.add("Corbin", curse=1, group="Les Loups")
    camp.add("Doyenne", mental=6)
    camp.add("Eudes")
    phone = camp.referee("group")
    phone.tap("Malédiction")
    phone.page.get_by_role("searchbox").fill("loups")
    phone.tap("Choisir les 3")
    phone.page.get_by_role("searchbox").fill("doy")
    phone.tap("Doyenne")
    phone.page.get_by_text("Ajouter un PNJ sans fiche").click()
    phone.tap("0", within=phone.group("Score"))
    phone.audit()
    phone.tap("6", within=phone.group("Score"))
    phone.tap("Retirer le PNJ de score 6", "Continuer avec 5 victimes", "Sauvegarde (1)")
    phone.audit()

    fills_up_halfway(phone, "Lancer les dés")
    loaded_dice(phone, *[2, 5, 1] * 4)
    phone.control("Lancer les dés").dblclick()
    verdicts = ["Alix Succès complet", "Brune Succès partiel", "Corbin Échec"]
    verdicts += ["Doyenne Sauvegarde", "PNJ sans fiche Échec"]
    expect(results(phone)).to_contain_text(verdicts)
    phone.audit()
    phone.tap("1 h")
    expect(phone.page.get_by_text("Durée du sort")).to_have_count(0)
    phone.page.reload()
    expect(results(phone)).to_contain_text(verdicts)
    expect(results(phone).last).to_contain_text("Jusqu’à")

    sync(phone)
    assert len(camp.stored("roll")) == 3
    lengths = [
        camp.sheet(name)["conditions"][0]["length"]["amount"] for name in ("Brune", "Corbin")
    ]
    assert lengths == [HOUR / 2, HOUR]
    assert camp.sheet("Doyenne")["pools"]["saves"] == {"current": 0, "max": 1}

    phone.tap("Annuler l’action")
    expect(results(phone)).to_contain_text(["annulée"] * 5)
    sync(phone)
    assert camp.sheet("Corbin")["conditions"] == []
    assert camp.sheet("Doyenne")["pools"]["saves"]["current"] == 1


def test_a_group_roll_keeps_its_poison_spares_the_dead_and_puts_an_npc_on_the_board(camp):
    alix, brune = camp.add("Alix"), camp.add("Brune")
    venom = {"name": "Venin noir", "danger": "poison", "lethal": True}
    camp.set(**{"effect.black-venom": venom | {"save": True, "secret": False}})
    phone = camp.referee(f"group/pick/poison/{alix}/{brune}/0")
    phone.tap("Continuer avec 3 victimes", "Venin noir")
    phone.page.go_back()
    camp.office.send(change("death", brune, dead=True))
    sync(phone)
    phone.tap("Continuer")
    phone.sees("Pas de jet pour les morts : Brune")
    loaded_dice(phone, *[5, 6, 6] * 2)
    phone.tap("Lancer les dés")
    expect(results(phone)).to_have_count(2)
    phone.tab("Tableau")
    dying = rows(phone, "En danger de mort")
    expect(dying).to_contain_text(["Venin noir"] * 2)
    expect(dying.filter(has_text="Alix")).to_contain_text("Aucune action côté joueur")
    phone.tap("PNJ sans fiche", "Antidote", "Par un compagnon")
    phone.go("referee/board")
    expect(dying).to_have_count(1)


def test_a_named_effect_keeps_its_nature_from_the_player_until_a_referee_discloses_it(camp):
    _, code = camp.office.add_character(name="Ysolde", mental=6)
    secret = "Seul un baiser de gobelin la lève"
    referee = camp.referee("effects")
    referee.tap("Nouvel effet")
    referee.page.get_by_role("textbox", name="Nom", exact=True).fill("Œil noir")
    referee.tap("Malédiction", "Durée fixe")
    referee.tap("Non", within=referee.group("Sauvegarde permise"))
    referee.page.get_by_label("Nature secrète").fill(secret)
    referee.audit()
    referee.tap("1 jour")
    referee.sees("Succès partiel : 12 h")
    referee.tap("Enregistrer")
    referee.sees("Malédiction · 1 jour · sans Sauvegarde · Nature secrète")
    referee.audit()
    referee.tap("Œil noir")
    expect(referee.page.get_by_label("Nature secrète")).to_have_value(secret)
    referee.page.get_by_label("Description").fill("Tu ne vois plus les couleurs.")
    referee.tap("Enregistrer")
    referee.sees("Effets nommés")
    sync(referee)

    player = camp.join(code)
    player.tab("Jet")
    player.tap("Malédiction", "Œil noir")
    player.sees("Tu ne vois plus les couleurs.", "Aucune Sauvegarde ne protège")
    loaded_dice(player, 5, 6, 1)
    player.tap("Lancer les dés")
    player.sees("Jusqu’à")
    player.tap("Révéler", "Par un compagnon")
    player.sees("Demande sa nature à un arbitre")
    sync(player)
    assert "gobelin" not in json.dumps(camp.site.join(code).catch_up())

    referee.tap("Œil noir")
    referee.page.get_by_text("Retirer cet effet").click()
    referee.tap("Retirer")
    expect(referee.control("Œil noir")).to_have_count(0)
    sync(referee)
    referee.go("referee/review")
    referee.tap("Dire sa nature")
    expect(referee.control("Dire sa nature")).to_have_count(0)
    sync(referee)
    sync(player)
    player.sees(secret)
    player.tab("Jet")
    player.tap("Malédiction")
    player.sees("Lancer les dés")
    expect(player.control("Œil noir")).to_have_count(0)


def test_the_wrap_up_says_who_has_not_synced_and_how_it_knows(camp):
    (alix, alix_code), (brune, brune_code), (corbin, _) = (
        camp.office.add_character(name=name) for name in ("Alix", "Brune", "Corbin")
    )
    camp.site.join(alix_code).send(change("adjust", alix, role="player", pool="hp", by=-1))
    camp.site.join(brune_code)
    camp.office.send(
        change("checkin", corbin, present=True),
        change("adjust", brune, role="player", pool="mp", by=-9, at=ago(3 * HOUR)),
        failed_roll(corbin, "poison", turns=1, at=ago(HOUR)),
        failed_roll(alix, "curse", permanent=0),
        failed_roll(alix, "enchantment", permanent=0),
    )
    phone = camp.referee("wrapup")
    phone.sees("D’après le serveur", "Autres points à revoir : 1")
    expect(rows(phone, "Pas synchronisés")).to_have_text([re.compile("Brune.*aucune nouvelle")])
    expect(rows(phone, "Morts à confirmer")).to_have_text([re.compile("Corbin")])
    expect(rows(phone, "Malédictions en cours")).to_have_text([re.compile("Alix")])
    phone.audit()

    phone.wait_until_ready_offline()
    camp.site.stop()
    phone.page.reload()
    phone.sees("D’après les fiches")
    silent = [re.compile("Corbin.*aucune nouvelle"), re.compile("Brune.*il y a 3 h")]
    expect(rows(phone, "Pas synchronisés")).to_have_text(silent)


def test_two_referees_and_a_double_tap_start_the_next_event_once(camp):
    alix, brune, corbin, doyenne = map(camp.add, ("Alix", "Brune", "Corbin", "Doyenne"))
    camp.office.send(
        change("adjust", alix, pool="hp", by=-2),
        change("checkin", alix, present=True),
        failed_roll(alix, "curse", permanent=0),
        failed_roll(alix, "poison", turns=60),
        failed_roll(brune, "curse", permanent=0),
        failed_roll(corbin, "poison", turns=1, at=ago(HOUR)),
        change("death", doyenne, dead=True),
    )
    late = [
        change("create", "late-walk-in", **SHEET | {"name": "Tardif"}),
        change("adjust", "late-walk-in", pool="hp", by=-1, event=1),
    ]
    first, second = camp.referee("wrapup"), camp.referee("wrapup")
    for phone in (first, second):
        phone.tap("Événement suivant", "Brune : reste")
        phone.sees("Brune : prend fin")
        phone.page.reload()
        phone.sees("Brune : prend fin", "qui seront annulés : 1")
    first.audit()
    camp.site.stop()
    fills_up_halfway(first, "Commencer l’événement 2")
    for phone in (first, second):
        phone.control("Commencer l’événement 2").dblclick()
        phone.sees("L’événement 2 a commencé")
    camp.site.start()
    sync(first, second, first)

    assert [each["data"]["number"] for each in camp.stored("event")] == [2] * 8
    sheet = camp.sheet("Alix")
    assert (sheet["pools"]["hp"]["current"], sheet["present"]) == (3, False)
    assert [condition["danger"] for condition in sheet["conditions"]] == ["curse"]
    assert camp.sheet("Brune")["conditions"] == []
    assert camp.sheet("Corbin")["status"] == "dead_unconfirmed"
    assert camp.sheet("Doyenne")["status"] == "dead"

    second.go("referee/wrapup")
    second.sees("Bilan de l’événement 2", "Autres points à revoir : 0")
    second.tap("Événement suivant")
    second.sees("En commencer un autre quand même")
    expect(second.control("Commencer l’événement 3")).to_have_count(0)

    # A third referee's walk-in of the first event comes in only now.
    camp.office.send(*late)
    sync(first)
    first.go("referee")
    expect(first.control("Tardif")).to_contain_text("PV 3")


def test_the_board_names_the_player_beside_the_character(camp):
    camp.office.send(failed_roll(camp.add("Pic", player="Éloi Tremblay"), "poison", turns=3))
    expect(camp.referee("board").control("Pic")).to_contain_text("Éloi Tremblay")
