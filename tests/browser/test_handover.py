"""The three flows and the trust between phones, with the server stopped."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.cameras import accept, film, paste, printed, scan, shown_text
from tests.browser.joining import is_level, shows_sheet
from tests.payloads import as_text, frames, opened, payload
from tests.server.table import Table
from tests.sites import SHEET, change, new_id

NOTE = "Trahira la guilde"
REGRET = "Finalement pas une traîtresse"


@pytest.fixture
def table(site):
    return Table(site)


def open_sheet(referee, character, name="Aliénor"):
    referee.go(f"referee/character/{character}")
    shows_sheet(referee, name)


def lose_hp(phone, left, most=3):
    phone.tap("PV : moins 1")
    phone.shows_pool("PV", f"{left}/{most}")


def sync(phone):
    phone.go("status")
    with phone.page.expect_response("**/api/v1/sync"):
        phone.tap("Synchroniser")
    expect(phone.control("Synchroniser")).to_be_visible()
    is_level(phone)


def cut_off(*phones):
    """The server is back, but these phones do not reach it until `reconnect`."""
    for phone in phones:
        phone.context.route("**/api/**", lambda route: route.abort())


def reconnect(phone):
    phone.context.unroute("**/api/**")
    sync(phone)


def sheet_on_server(table, name="Aliénor"):
    return next(sheet for sheet in table.referee.sheets() if sheet["name"] == name)


@pytest.mark.parametrize("first", ["player", "referee"])
def test_handover_leaves_one_sheet_everywhere_whoever_syncs_first(site, table, camera_phone, first):
    player, referee = camera_phone(table.code), camera_phone(table.referee_code)
    borrowed = camera_phone()
    site.stop()
    for phone in (player, referee) if first == "referee" else ():
        phone.go("settings")
        phone.tap("Nuit")
        expect(phone.page.locator("html")).to_have_attribute("data-theme", "night")

    player.roll("Poison", 6, 6, 6)
    player.tab("Fiche")
    lose_hp(player, 2)
    player.tap("Montrer à l’arbitre")
    evening = film(player)
    scan(referee, evening.pictures)
    referee.sees("Fiche reçue", "3 / 3 → 2 / 3", "En danger de mort · Poison")
    accept(referee)
    referee.shows_pool("PV", "2/3")

    rulings = referee.page.get_by_role("region", name="Arbitrer")
    rulings.get_by_label("Motif").fill("Antidote bu à temps")
    rulings.get_by_text("Poison").click()
    referee.tap("Succès complet", within=rulings)
    referee.sees("Résultat changé")
    referee.tap("Montrer la décision")
    ruling = film(referee)
    [size] = ruling.sizes()
    assert size <= 300
    scan(player, ruling.pictures)
    player.sees("Décision d’arbitre", "Résultat changé : Succès complet", "Antidote bu à temps")
    accept(player)
    player.sees("pas encore confirmée")

    for phone, again in ((player, ruling), (referee, evening)):
        scan(phone, again.pictures)
        phone.sees("Rien de nouveau")
        accept(phone, "Voir la fiche")
        phone.shows_pool("PV", "2/3")

    referee.tap("Donner la fiche")
    scan(borrowed, film(referee).pictures)
    accept(borrowed)
    lose_hp(borrowed, 1)

    order = [player, borrowed, referee] if first == "player" else [referee, borrowed, player]
    cut_off(*order)
    site.start()
    for phone in order:
        reconnect(phone)
    sync(order[0])
    sheet = sheet_on_server(table)
    assert (sheet["pools"]["hp"]["current"], sheet["conditions"], sheet["review"]) == (1, [], [])
    kinds = sorted(each["kind"] for each in table.player.catch_up() if each["character"])
    assert kinds == ["adjust", "adjust", "create", "override", "roll"]
    for phone in order:
        phone.go(f"referee/character/{table.hero}" if phone is referee else "sheet")
        phone.shows_pool("PV", "1/3")
        expect(phone.page.get_by_role("timer")).to_have_count(0)
        expect(phone.page.get_by_text("pas encore confirmée")).to_have_count(0)


def test_handover_brings_a_ruling_and_a_walk_in_when_the_referee_never_returns(
    site, table, camera_phone
):
    table.referee.send(change("set", None, field="saves_from", value="everyone"))
    player, referee = camera_phone(table.code), camera_phone(table.referee_code)
    site.stop()
    open_sheet(referee, table.hero)
    lose_hp(referee, 2)
    referee.tap("Montrer la décision")
    ruling = film(referee)
    referee.go("referee/walk-in")
    referee.page.get_by_label("Nom", exact=True).fill("Gauvain")
    referee.tap("3-3-3", "Créer et noter l’arrivée", "Donner la fiche")
    gift = film(referee)
    referee.audit()
    referee.close()

    scan(player, ruling.pictures)
    accept(player)
    player.shows_pool("PV", "2/3")
    scan(player, gift.pictures[::-1])
    player.sees("Un personnage pour toi", "Les Brumes")
    player.audit()
    accept(player)
    shows_sheet(player, "Gauvain")
    player.shows_pool("Sauvegardes", "1/1")
    lose_hp(player, 2)

    player.close()
    site.start()
    is_level(player.start(), timeout=60_000)
    walk_in = sheet_on_server(table, "Gauvain")
    assert (walk_in["pools"]["hp"]["current"], walk_in["present"]) == (2, True)
    assert sheet_on_server(table)["pools"]["hp"]["current"] == 2
    expect(player.page.get_by_text("pas encore confirmée")).to_have_count(0)


def test_handover_withdraws_a_forged_or_altered_ruling_in_plain_sight(site, table, camera_phone):
    player = camera_phone(table.code)
    real = change("adjust", table.hero, pool="hp", by=-1)
    site.stop()
    seal = payload(table.game, table.hero, [real], table.referee_code)[:16]
    milder = {**real, "data": {"pool": "mp", "by": -1}}
    altered = seal + payload(table.game, table.hero, [milder])[16:]
    stronger = change("set", table.hero, field="physique", value=9)
    for content in (altered, payload(table.game, table.hero, [stronger], table.code)):
        scan(player, [printed(frame) for frame in frames(content)])
        accept(player)
    player.sees("Lutte 9", "pas encore confirmée")
    lose_hp(player, 2)

    cut_off(player)
    site.start()
    table.referee.send(real)
    reconnect(player)
    player.sees("2 refus", "Physique : 9", "PM −1", "Reçue par code QR, puis retirée")
    player.tab("Fiche")
    player.sees("Lutte 3")
    player.shows_pool("PV", "1/3")
    sheet = sheet_on_server(table)
    assert (sheet["physique"], sheet["pools"]["hp"]["current"]) == (3, 1)
    assert sheet["pools"]["mp"]["current"] == sheet["pools"]["mp"]["max"]
    paste(player, as_text(altered))
    player.sees("Le serveur a déjà refusé ce code")


def test_handover_takes_from_a_player_only_what_a_player_may_write(site, table, camera_phone):
    referee = camera_phone(table.referee_code)
    site.stop()
    hero = table.hero
    wound, told = table.wound(), change("checkin", hero, present=True)
    barred = [
        change("set", hero, role="player", field="physique", value=9),
        change("create", hero, role="player", at=1, **SHEET | {"physique": 9}),
        change("create", hero, at=1, **SHEET | {"physique": 9}),
        change("set", None, field="saves_from", value="everyone"),
        change("code", hero, code="0" * 12),
        change("note", hero, text="À récompenser"),
    ]
    claim = change("set", hero, field="physique", value=8)
    content = payload(table.game, hero, [wound, told, claim, *barred], table.code)
    scan(referee, [printed(frame) for frame in frames(content)])
    claims = referee.page.get_by_role("region", name="Attribué à un arbitre, sans preuve")
    expect(claims.get_by_role("listitem")).to_have_count(2, timeout=90_000)
    referee.sees("réservées aux arbitres : 6")
    referee.tap("Adopter", within=claims.get_by_role("listitem").filter(has_text="Arrivée"))
    referee.audit()
    accept(referee)
    referee.sees("Lutte 3")

    site.start()
    sync(referee)
    offered = {each["id"] for each in (wound, told, claim, *barred)}
    assert {each["id"] for each in table.log()} & offered == {wound["id"], told["id"]}
    assert sheet_on_server(table)["physique"] == 3


def test_handover_between_referees_needs_no_adoption_and_carries_no_note(site, table, camera_phone):
    hero = table.hero
    note = change("note", hero, text=NOTE)
    secrets = [change("note", None, text=NOTE, effect=new_id()), change("import", hero, fields={})]
    table.referee.send(note, change("undo", hero, change=note["id"], reason=REGRET), *secrets)
    first, second = camera_phone(table.referee_code), camera_phone(table.referee_code)
    site.stop()
    open_sheet(first, hero)
    first.page.get_by_label("Nouvelle note").fill(NOTE)
    first.tap("Ajouter la note")
    lose_hp(first, 2)
    first.tap("Montrer la décision")
    for scope in ("Donner la fiche", "Toute la fiche", "Dernière décision", "Tout ce qui attend"):
        first.tap(scope)
        shows_sheet(first, scope)
        shown = film(first)
        content = opened(shown.payload)
        text = json.dumps(content, ensure_ascii=False)
        kinds = {row[1] for row in content["r"] + content.get("s", [])}
        assert "adjust" in kinds
        assert not kinds & {"note", "import", "undo"}
        assert not [word for word in (NOTE, REGRET, table.referee_code) if word in text]
        assert table.invitation not in text
        assert (table.code in text) == (scope == "Donner la fiche")
    first.close()

    scan(second, shown.pictures)
    second.sees("3 / 3 → 2 / 3")
    expect(second.control("Adopter")).to_have_count(0)
    accept(second)
    site.start()
    sync(second)
    assert sheet_on_server(table)["pools"]["hp"]["current"] == 2


def test_handover_leads_a_referee_who_lacks_the_sheet_to_the_whole_of_it(site, table, camera_phone):
    referee = camera_phone(table.referee_code)
    cut_off(referee)
    late, code = table.referee.add_character(name="Gauvain")
    table.referee.send(change("adjust", late, pool="hp", by=-1))
    player = camera_phone(code)
    site.stop()
    player.tap("Montrer à l’arbitre")
    player.sees("Rien de récent : ce code contient toute la fiche")
    player.tab("Fiche")
    lose_hp(player, 1)
    player.tap("Montrer à l’arbitre")
    player.sees("choisis « Toute la fiche »")
    paste(referee, shown_text(player))
    referee.tap("Accepter et scanner la fiche")
    shows_sheet(referee, "Scanner")
    referee.sees("Ce téléphone n’a pas cette fiche")
    player.tap("Toute la fiche")
    player.sees("3 actions")
    paste(referee, shown_text(player))
    expect(referee.control("Accepter")).to_be_disabled()
    referee.tap("Tout adopter")
    referee.audit()
    accept(referee)
    shows_sheet(referee, "Gauvain")
    referee.shows_pool("PV", "1/3")


def test_handover_of_fifty_changes_takes_at_most_three_seconds(site, table, camera_phone):
    player, referee = camera_phone(table.code), camera_phone(table.referee_code)
    site.stop()
    for danger in ("Malédiction", "Enchantement") * 4:
        player.roll(danger, 6, 5)
    player.tab("Fiche")
    for turn in range(42):
        player.tap("PV : plus 1" if turn % 2 else "PV : moins 1")
        player.shows_pool("PV", "3/3" if turn % 2 else "2/3")
    player.tap("Montrer à l’arbitre")
    evening = film(player)
    assert len(opened(evening.payload)["r"]) == 50
    assert 0 < evening.milliseconds <= 3000
    assert max(evening.sizes()) <= 300

    scan(referee, evening.pictures[1:3])
    referee.sees(f"Images lues : 2 sur {len(evening.pictures)}")
    referee.audit()
    scan(referee, evening.pictures[::-1])
    accept(referee)
    referee.sees("À envoyer : 50")
