"""An organiser and a host who never see a command."""

import itertools
import re
import shutil

import pytest
from playwright.sync_api import expect

from besace_server.games.host import set_quota
from besace_server.storage.log import open_log
from tests.browser.joining import is_level, shows_sheet
from tests.browser.refereeing import region, section, sync, unfold
from tests.server.table import inside
from tests.server.test_host import CODE, Host, notes

GRIMOIRE = "Nom;Type;Coût;Cible;Effet\nSoin des fées;Sort;1 PM;soi;+2 PV\n"
ROSTER = "Personnage;Physique;Endurance;Mental;Sorts\nYsolde;2;3;4;Soin des fées\nOdon;3;3;3;\n"


@pytest.fixture
def site(tmp_path):
    with Host(tmp_path / "site") as running:
        yield running


def fill(phone, label, text):
    phone.page.get_by_label(label).fill(text)


def press(phone, name):
    phone.page.get_by_role("button", name=name, exact=True).click()


def choose(phone, button, file):
    with phone.page.expect_file_chooser() as chooser:
        phone.tap(button)
    chooser.value.set_files(file)


def import_csv(phone, content):
    file = {"name": "feuille.csv", "mimeType": "text/csv", "buffer": content.encode()}
    choose(phone, "Choisir un fichier", file)
    phone.sees("ajout")
    press(phone, "Importer")
    phone.sees("Import terminé")


def downloaded(phone, button):
    with phone.page.expect_download() as download:
        phone.tap(button)
    return download.value.path()


def shown_link(phone):
    return phone.page.get_by_role("status", name="Lien d’arbitre").inner_text()


def opened(new_phone, link):
    return new_phone(*link.split("/#/"))


def test_from_a_bare_address_and_a_host_code_to_an_imported_spell_on_a_players_phone(
    site, new_phone
):
    organiser = new_phone(site.url)
    organiser.tap("Créer mon GN")
    fill(organiser, "Nom du GN", "Les Brumes")
    fill(organiser, "Code d’hébergeur", "ce n’est pas lui")
    press(organiser, "Créer")
    organiser.sees("Ce n’est pas le code d’hébergeur")
    organiser.audit()
    fill(organiser, "Code d’hébergeur", CODE)
    press(organiser, "Créer")
    organiser.sees("Garde ton lien d’arbitre")
    organiser.restart()
    expect(organiser.control("Continuer")).to_be_disabled()
    organiser.audit()
    link = shown_link(organiser)
    assert link in downloaded(organiser, "Enregistrer dans un fichier").read_text()
    organiser.tap("Continuer")

    def has_done(count):
        section(organiser, "Fiches")
        expect(region(organiser, "Premiers pas")).to_contain_text(f"{count} / 6")

    has_done(0)
    with organiser.page.expect_popup() as guide:
        organiser.tap("Lire le guide")
    expect(guide.value).to_have_title("Organiser un GN avec Besace")
    guide.value.close()
    organiser.tap("Relire les réglages")
    organiser.sees("Nom de la campagne")
    has_done(1)
    organiser.tap("Remplir le grimoire")
    organiser.sees("Nouvelle entrée")
    organiser.tap("Importer")
    import_csv(organiser, GRIMOIRE)
    has_done(2)
    organiser.tap("Ajouter les personnages")
    import_csv(organiser, ROSTER)
    has_done(3)
    organiser.audit()
    second = opened(new_phone, link)
    is_level(second)
    second.sees("Ysolde")
    expect(region(second, "Premiers pas")).to_have_count(0)
    sync(organiser)
    has_done(4)
    organiser.tap("Imprimer les cartes")
    card = organiser.page.get_by_role("article", name="Ysolde")
    expect(card).to_contain_text(printed := re.compile(r"\w{4}-\w{4}-\w{4}"))
    code = printed.search(card.inner_text())[0]
    organiser.page.pdf()
    has_done(5)
    assert downloaded(organiser, "Garder une copie ailleurs").stat().st_size
    expect(region(organiser, "Premiers pas")).to_have_count(0)

    player = new_phone(site.url, f"join/{code}")
    shows_sheet(player, "Ysolde")
    player.tab("Capacités")
    player.sees("Soin des fées")
    assert CODE not in site.log.read_text()


def test_before_an_event_a_referee_sees_who_is_not_ready(site, new_phone):
    game = site.create(CODE).json
    version = site.request("GET", "/build.json").json["version"]
    api = site.join(game["referee_code"], phone={"key": "a-referee", "version": version})
    phones = {
        "Absente": [],
        "Ancien": [{"version": "older", "ready": True}],
        "Pressée": [{"version": version, "ready": False}],
        "Prêt": [{"version": "older"}, {"version": version, "ready": True}],
    }
    for name, reports in phones.items():
        character, code = api.add_character(name=name)
        for report in reports:
            site.join(code, phone={"key": character, **report})
    api.add_character(name="Troll", type="npc")
    referee = new_phone(site.url, f"join/{game['referee_code']}")
    referee.tap("Avant le GN : 4 téléphones à préparer")
    for title, name in {
        "pas rejoint": "Absente",
        "hors ligne": "Pressée",
        "version": "Ancien",
    }.items():
        expect(region(referee, title).get_by_role("link").last).to_contain_text(name)
    expect(referee.page.get_by_text("Troll")).to_have_count(0)
    referee.audit()


def test_a_referees_phone_puts_its_game_back_and_an_interrupted_upload_goes_on(site, new_phone):
    game = site.create(CODE).json
    api = site.join(game["referee_code"])
    hero, code = api.add_character(name="Ysolde")
    api.send(*notes(hero, 30))
    api.send(*notes(hero, 30))
    before = site.join(game["referee_code"]).catch_up()
    referee, player = (new_phone(site.url, f"join/{each}") for each in (game["referee_code"], code))
    is_level(referee)
    is_level(player)
    site.stop()
    shutil.rmtree(site.data)
    player.tap("PV : moins 1")
    site.start()

    referee.restart()
    referee.tap("La remettre en ligne")
    fill(referee, "Code d’hébergeur", CODE)
    count = itertools.count()
    referee.page.route(
        "**/uploads/**", lambda route: route.abort() if next(count) > 1 else route.continue_()
    )
    referee.tap("Remettre « Les Brumes » en ligne")
    expect(referee.control("Reprendre")).to_be_visible()
    referee.audit()
    referee.restart("restore")
    offsets = []
    referee.page.on(
        "request", lambda sent: offsets.extend(re.findall(r"/uploads/.*/(\d+)", sent.url))
    )
    fill(referee, "Code d’hébergeur", CODE)
    referee.tap("Remettre « Les Brumes » en ligne")
    referee.page.wait_for_url("**/#/referee")
    assert offsets == ["0", str(2**18), str(2**19)]
    is_level(referee)
    expect(referee.control("La remettre en ligne")).to_have_count(0)

    sync(player)
    after = site.join(game["referee_code"]).catch_up()
    assert [change for change in before if change not in after] == []
    assert [change["data"]["by"] for change in after if change not in before] == [-1]
    assert site.join(code).character == hero


def test_on_an_open_server_anyone_looks_around_the_demo_and_takes_it_elsewhere(
    site, new_phone, tmp_path
):
    with Host(tmp_path / "open", OPEN="yes") as federation:
        phone = new_phone(federation.url, "new-game")
        fill(phone, "Nom du GN", "Essai")
        phone.tap("Visiter un exemple")
        press(phone, "Créer")
        phone.tap("Je l’ai rangé", "Continuer")
        phone.sees("Brunehaut")
        phone.go("settings")
        file = downloaded(phone, "Exporter un fichier")
        phone.go("referee/game")
        unfold(phone.page, "Supprimer la campagne")
        expect(phone.control("Supprimer pour de bon")).to_be_disabled()
        fill(phone, "Pour confirmer", "essai")
        phone.tap("Supprimer pour de bon")
        phone.sees("Créer un personnage")
        assert federation.games() == {}

    phone = new_phone(site.url, "new-game")
    phone.tap("Remettre une campagne en ligne")
    phone.sees("Depuis une copie de secours")
    fill(phone, "Code d’hébergeur", CODE)
    choose(
        phone, "Restaurer un fichier", {"name": "a.txt", "mimeType": "text/plain", "buffer": b"?"}
    )
    phone.sees("Ce fichier ne peut pas être restauré")
    choose(phone, "Restaurer un fichier", file)
    phone.sees("Brunehaut")
    phone.go("restore")
    choose(phone, "Restaurer un fichier", file)
    phone.sees("Le serveur a déjà cette campagne")


def test_play_goes_on_at_the_quota_and_is_sent_once_the_host_lifts_it(site, new_phone):
    game = site.create(CODE).json
    api = site.join(game["referee_code"])
    _, code = api.add_character(name="Ysolde")
    with inside(site), open_log(game["game"], write=True) as log:
        set_quota(log, 1)
    player = new_phone(site.url, f"join/{code}")
    player.tap("PV : moins 1")
    player.go("status")
    player.sees("a atteint son quota", "À envoyer : 1")
    host = new_phone(site.url, "host")
    fill(host, "Code d’hébergeur", CODE)
    host.tap("Ouvrir")
    unfold(host.page, "Les Brumes")
    host.tap("Lever le quota")
    expect(host.control("Lever le quota")).to_have_count(0)
    sync(player)
    assert api.sheets()[0]["pools"]["hp"]["current"] == 2


def test_the_host_creates_backs_up_deletes_restores_and_replaces_the_code(new_phone, tmp_path):
    with Host(tmp_path / "drawn", HOST_CODE="") as site:
        site.env["DYNO"] = "web.1"
        link = site.run("host", "code", "--url", site.url).stdout.split()[-1]
        site.restart()
        host = opened(new_phone, link)
        host.sees("Aucune campagne", "seront perdues au prochain redémarrage")
        assert host.page.url == f"{site.url}/#/host"
        fill(host, "Nom du GN", "Hiver")
        press(host, "Créer")
        first = shown_link(host)[-16:]
        site.join(first).add_character()
        site.restart()
        host.page.reload()
        host.sees("1 fiche")
        file = downloaded(host, "Tout télécharger")
        choose(host, "Restaurer un fichier", file)
        host.tap("Revenir à cette copie")
        host.sees("De retour en ligne : Hiver")

        unfold(host.page, "Hiver")
        host.tap("Lien d’arbitre")
        unfold(host.page, "Remplacer le lien")
        host.audit()
        host.tap("Remplacer pour de bon")
        expect(host.page.get_by_role("status", name="Lien d’arbitre")).not_to_contain_text(first)
        second = shown_link(host)[-16:]
        unfold(host.page, "Supprimer la campagne")
        fill(host, "Pour confirmer", "Hiver")
        host.tap("Supprimer pour de bon")
        host.sees("Supprimée ou perdue")
        press(host, "Restaurer")
        host.sees("1 fiche")
        assert len(site.join(second).sheets()) == 1

        unfold(host.page, "Remplacer le code d’hébergeur")
        host.tap("Remplacer pour de bon")
        code = host.page.get_by_role("status", name="Code d’hébergeur").inner_text()
        assert [site.create(each).status for each in (link[-16:], code)] == [401, 201]
        host.tap("Fermer la session")
        host.page.reload()
        expect(host.page.get_by_label("Code d’hébergeur")).to_have_value("")
