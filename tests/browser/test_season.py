"""Building, growing, requests, history and the next character, on the sample game."""

import re

from playwright.sync_api import expect

from tests.browser.camp import Camp
from tests.browser.joining import is_level
from tests.browser.refereeing import open_sheet, region, section, sync, unfold
from tests.sites import change

XP = "demo-experience"


def states(demo, name):
    return {each["name"]: each["state"] for each in demo.sheet(name)["requests"]}


def experience(demo, name):
    return next(each["current"] for each in demo.sheet(name)["counters"] if each["id"] == XP)


def setting(demo, **values):
    demo.api.send(*(change("set", None, field=f, value=v) for f, v in values.items()))


def ask(phone, *names):
    for name in names:
        phone.tap(name, "Demander")
        expect(phone.control(name)).to_contain_text(re.compile("En attente|Appris"))


def send_back(referee, scope, comment):
    referee.tap("Renvoyer", within=scope)
    scope.get_by_label("Ce qu’il faut revoir").fill(comment)
    referee.tap("Renvoyer", within=scope)
    expect(scope.get_by_label("Ce qu’il faut revoir")).to_have_count(0)


def test_a_newcomer_builds_a_character_and_mends_what_is_sent_back(demo):
    player = demo.new_phone(demo.site.url, f"join/{demo.codes['invitation_code']}")
    player.page.get_by_label("Nom", exact=True).fill("Gandalf")
    player.tap("3-3-3", "Rejoindre")
    player.shows_pool("À dépenser", "6 XP")
    expect(player.control("Écorce")).to_contain_text(re.compile("manque Soin.*manque Mental\\s4"))
    expect(player.page.get_by_text("Vin du duc")).to_have_count(0)
    ask(player, "Soin", "Crochetage", "Force du taureau")
    player.shows_pool("À dépenser", "0 XP")
    player.tap("Retirer la demande")
    player.shows_pool("À dépenser", "2 XP")
    player.tap("Étude")
    expect(player.control("Demander")).to_be_disabled()
    player.audit()
    sync(player)

    referee = demo.referee()
    section(referee, "À revoir")
    asked = region(referee, "Gandalf")
    send_back(referee, asked.get_by_role("listitem", name="Crochetage"), "Qui te l’a appris ?")
    referee.audit()
    send_back(referee, asked.get_by_role("article", name="Nouvelle fiche"), "Un autre nom")
    expect(asked).to_have_count(0)
    sync(referee, player)
    player.tab("Fiche")
    player.sees("Un autre nom", "Qui te l’a appris")
    player.tap("Modifier", within=region(player, "Un arbitre te renvoie"))
    player.page.get_by_label("Nom", exact=True).fill("Gaspard")
    player.tap("Enregistrer")
    player.tap("Redemander", within=region(player, "Un arbitre te renvoie"))
    expect(region(player, "Un arbitre te renvoie")).to_have_count(0)
    player.tap("Redemander", within=region(player, "Crochetage"))
    player.page.get_by_label("Un mot pour l’arbitre").fill("Mon oncle")
    player.tap("Demander")
    player.shows_pool("À dépenser", "2 XP")
    sync(player, referee)

    asked = region(referee, "Gaspard")
    referee.sees("Mon oncle", "puis redemandée")
    referee.tap("Tout valider", within=asked)
    expect(asked.get_by_role("article")).to_have_count(1)
    referee.tap("Valider", within=asked)
    expect(asked).to_have_count(0)
    sync(referee)
    # The approval has fixed its starting XP.
    setting(demo, starting_xp=20)
    sheet = demo.sheet("Gaspard")
    assert sorted(each["name"] for each in sheet["abilities"]) == ["Crochetage", "Soin"]
    assert (sheet["approved"], sheet["review"], experience(demo, "Gaspard")) == (True, [], 2)


def test_a_player_grows_offline_and_a_referee_refunds(demo):
    player, referee = demo.player("Brunehaut"), demo.referee()
    with demo.site.stopped(), player.budget(3):
        player.tap("Apprendre")
        ask(player, "Étude")
    sync(player, referee)
    section(referee, "À revoir")
    referee.tap("Valider toutes les demandes sans remarque")
    referee.sees(re.compile(r"1 fiche\s: Validé"), "Il manque Soin")
    sync(referee, player)
    assert states(demo, "Frère") == {"Écorce": "pending"}  # it lacks Soin, so it is marked
    player.tab("Fiche")
    player.shows_pool("PM", re.compile(r"3\s*/\s*3"))
    player.tap("Historique")
    expect(region(player, "La Foire aux lanternes")).to_contain_text(re.compile(r"Étude · 5\sXP"))
    player.audit()

    open_sheet(referee, "Brunehaut")
    unfold(referee.page, "Historique")
    referee.tap("Rembourser")
    referee.sees("Remboursé")
    sync(referee)
    assert (demo.sheet("Brunehaut")["mental"], experience(demo, "Brunehaut")) == (2, 6)


def test_a_price_that_rose_unseen_reaches_a_referee_even_if_requests_pass_at_once(demo):
    setting(demo, instant_requests=True)
    player, referee = demo.player("Brunehaut"), demo.referee()
    player.tap("Apprendre")
    ask(player, "Crochetage")
    sync(player)
    player.context.set_offline(True)
    for name, entry in (("Soin", "demo-heal"), ("Crochetage", "demo-lockpicking")):
        field = f"entry.{entry}"
        earlier = [c["id"] for c in demo.api.catch_up() if c["data"].get("field") == field]
        value = {"name": name, "price": {"counter": XP, "amount": 5}}
        demo.api.send(change("put", None, field=field, value=value, replaces=earlier))
    ask(player, "Soin")
    player.context.set_offline(False)
    sync(player, referee)
    assert states(demo, "Brunehaut") == {"Crochetage": "approved", "Soin": "approved"}

    section(referee, "À revoir")
    odd = region(referee, "Brunehaut").get_by_role("article", name="validée d’office")
    expect(odd).to_have_text(re.compile(r"Soin · 3\sXP.*prix du grimoire est 5\sXP"))
    referee.tap("Rembourser", within=odd)
    expect(odd).to_have_count(0)
    sync(referee)
    assert experience(demo, "Brunehaut") == 5


def test_two_referees_award_the_event_once_and_name_the_next(demo):
    referees = demo.referee(), demo.referee()
    with demo.site.stopped():
        for referee in referees:
            referee.go("referee/wrapup")
            referee.page.get_by_label("Par personnage sur place").fill("3")
            referee.tap("Donner 3 XP")
            referee.sees(re.compile(r"Déjà reçu\s: 7 sur 7"))
    referee.tap("Événement suivant")
    referee.page.get_by_label("Nom de l’événement 2").fill("Le Siège")
    referee.page.get_by_label("Date").fill("2027-05-08")
    referee.audit()
    referee.tap("Commencer l’événement 2")
    referee.sees("a commencé")
    sync(*referees)
    assert [experience(demo, name) for name in ("Ysolde", "Perrine", "Le Troll")] == [15, 6, 6]
    assert not demo.sheet("Ysolde")["review"]
    player = demo.player("Ysolde")
    player.tap("Historique")
    expect(region(player, "Le Siège")).to_contain_text("8 mai 2027")
    expect(region(player, "La Foire")).to_contain_text(re.compile(r"Sur place.*XP \+3"))


def test_after_a_death_the_next_character_is_made_offline_inside_the_game(demo):
    setting(demo, xp_carried=50)
    demo.api.send(change("death", demo.id("Ysolde"), dead=True))
    player = demo.player("Ysolde")
    with demo.site.stopped():
        player.tap("Créer un personnage")
        player.sees(re.compile(r"3\sXP hérités de Ysolde"))
        player.page.get_by_label("Nom", exact=True).fill("Ombeline")
        player.audit()
        player.tap("2-3-4", "Créer la fiche")
        player.shows_pool("À dépenser", "9 XP")
        ask(player, "Soin")
    sync(player)
    is_level(player)

    referee = demo.referee()
    section(referee, "À revoir")
    approval = region(referee, "Ombeline").get_by_role("article", name="Nouvelle fiche")
    expect(approval).to_contain_text(re.compile(r"3\sXP hérités de Ysolde"))
    referee.tap("Valider", within=approval)
    expect(approval).to_have_count(0)
    sync(referee)
    assert (demo.sheet("Ombeline")["approved"], experience(demo, "Ombeline")) == (True, 6)
    player.go("characters")
    player.tap("Ysolde", "Créer un personnage", "Continuer avec Ombeline")


def test_a_game_shows_nothing_of_this_until_its_grimoire_has_a_price(site, new_phone, tmp_path):
    camp, file = Camp(site, new_phone), tmp_path / "grimoire.csv"
    player = camp.join(camp.office.add_character(name="Brume")[1])
    player.sees("Journal")
    expect(player.control(re.compile("Apprendre|Historique"))).to_have_count(0)

    file.write_text(
        "Nom;Type;Prix;Prérequis;Effet\nSoin;Sort;3;;+2 PV\n"
        "Écorce;Sort;3 XP;Soin, Mental 4;+3 PV\nÉtude;Progression;5;;Mental +1\n",
        encoding="utf-8",
    )
    site.run("grimoire", "import", str(file), "--game", camp.codes["game"])
    camp.set(starting_xp=11, instant_requests=True)
    sync(player)
    player.tap("Apprendre")
    ask(player, "Étude", "Soin", "Écorce")
    player.shows_pool("À dépenser", "0 XP")
    sync(player)
    sheet = camp.sheet("Brume")
    assert (sheet["mental"], len(sheet["abilities"]), sheet["review"]) == (4, 2, [])
