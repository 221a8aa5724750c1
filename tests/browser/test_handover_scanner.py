"""The scanner: printed codes, the camera, text and files, and all that it turns down."""

import zlib

import pytest
from playwright.sync_api import expect

from tests.browser.cameras import (
    NOTHING,
    accept,
    aim,
    live_cameras,
    paste,
    printed,
    scan,
    shown_text,
)
from tests.browser.joining import shows_sheet
from tests.payloads import HEADER, as_text, frames, payload
from tests.server.table import Table, pack
from tests.sites import change, new_code, new_id

TORCH = """{
    const track = MediaStreamTrack.prototype;
    track.getCapabilities = () => ({ torch: true });
    track.applyConstraints = async ({ advanced: [{ torch }] }) => { window.torch = torch };
}"""
LEDGERS = """async () => {
    const done = (request) => new Promise((resolve) => { request.onsuccess = resolve })
        .then(() => request.result);
    const tx = (await done(indexedDB.open("besace"))).transaction(["ledgers", "joins"]);
    return Promise.all([...tx.objectStoreNames].map((name) => done(tx.objectStore(name).getAll())));
}"""


@pytest.fixture
def table(site):
    return Table(site)


def ruling(table, character=None, game=None, **more):
    character = character or table.hero
    wound = change("adjust", character, pool="hp", by=-1)
    return payload(game or table.game, character, [wound], table.referee_code, **more)


def says(phone, text):
    expect(phone.page.get_by_role("alert").filter(has_text=text)).to_be_visible(timeout=60_000)


def test_handover_turns_down_what_is_not_for_this_phone_and_changes_nothing(
    site, table, camera_phone
):
    player = camera_phone(table.code)
    site.stop()
    before = player.page.evaluate(LEDGERS)
    good = ruling(table)
    seal, [whole] = good[:16], frames(good)
    invalid = [change("adjust", table.hero, pool="hp", by="tous")]
    refusals = [
        ("pas un code de Besace", b"https://menu.example/taverne"),
        ("pas un code de Besace", b"BONNE CHANCE1"),
        ("une autre campagne", *frames(ruling(table, game=new_id()))),
        ("un autre personnage", *frames(ruling(table, new_id()))),
        ("destiné à un arbitre", *frames(payload(table.game, table.hero, [table.wound()]))),
        ("abîmé", whole[:-1] + bytes([whole[-1] ^ 1])),
        ("abîmé", *frames(good[:-9])),
        ("abîmé", *frames(payload(table.game, table.hero, invalid, table.referee_code))),
        ("trop volumineux", HEADER.pack(0xBE, 1, 0, 0, 5000) + good),
        ("version plus récente", *frames(good, version=3)),
        ("version plus récente", *frames(ruling(table, version=3))),
    ]
    for message, frame in refusals:
        scan(player, [printed(frame)])
        says(player, message)
    player.audit()

    aim(player, [NOTHING])
    bomb = seal + b"\x01" + zlib.compress(b" " * 50_000_000, wbits=-15)
    for message, text in [
        ("trop volumineux", as_text(bomb)),
        ("trop volumineux", as_text(seal + b"\x01" + zlib.compress(b"\x15" * 99_000, wbits=-15))),
        ("abîmé", as_text(good)[:-30]),
        ("abîmé", as_text(seal + pack(None))),
        ("pas un code de Besace", "Salut !"),
    ]:
        paste(player, text)
        says(player, message)

    scan(player, [printed(whole)])
    player.tap("Fermer")
    player.tab("Fiche")
    player.shows_pool("PV", "3/3")
    assert player.page.evaluate(LEDGERS) == before


def test_handover_scanner_reads_a_printed_card(site, table, camera_phone):
    card = [printed(f"{site.url}/#/join/{table.code}")]
    referee, player = camera_phone(table.referee_code), camera_phone()
    scan(player, [printed(f"{site.url}/#/join/{table.invitation}")])
    shows_sheet(player, "Invitation")
    scan(player, card)
    shows_sheet(player, "Aliénor")
    site.stop()
    scan(referee, card)
    shows_sheet(referee, "Aliénor")
    assert referee.page.url.endswith(f"#/referee/character/{table.hero}")
    scan(referee, [printed(f"{site.url}/#/join/{new_code()}")])
    says(referee, "Aucune fiche de ce téléphone n’a ce code")


def test_handover_scanner_has_the_camera_only_while_the_app_is_in_front(site, camera_phone):
    phone = camera_phone(scripts=[TORCH])
    site.stop()
    phone.tap("Scanner")
    live_cameras(phone, 1)
    phone.tap("Lampe")
    expect(phone.control("Lampe")).to_have_attribute("aria-pressed", "true")
    assert phone.page.evaluate("torch") is True
    phone.audit()
    for hidden in (True, False):
        phone.hide(hidden)
        live_cameras(phone, 0 if hidden else 1)
    expect(phone.control("Lampe")).to_have_attribute("aria-pressed", "false")
    phone.page.evaluate("tracks.at(-1).stop()")
    says(phone, "absente, ou prise par une autre appli")
    phone.tap("Réessayer")
    live_cameras(phone, 1)
    phone.tap("Lampe")
    phone.tab("Fiche")
    phone.page.wait_for_function("() => torch === false")
    live_cameras(phone, 1)
    phone.hide()
    live_cameras(phone, 0)


def test_handover_without_a_camera_travels_as_text_or_a_file(site, table, camera_phone, tmp_path):
    player, referee = (camera_phone(c, allowed=False) for c in (table.code, table.referee_code))
    site.stop()
    player.tap("PV : moins 1")
    player.shows_pool("PV", "2/3")
    player.tap("Montrer à l’arbitre")
    text = shown_text(player)
    paste(referee, f"Voici : \r\n> {text[:40]}\r\n> {text[40:]} Merci !")
    accept(referee)
    referee.tap("PV : moins 1")
    referee.shows_pool("PV", "1/3")
    referee.tap("Montrer la décision")
    referee.page.get_by_text("Sans caméra").click()
    with referee.page.expect_download() as download:
        referee.tap("Enregistrer un fichier")

    player.go("scan")
    says(player, "L’accès à la caméra est bloqué")
    player.page.get_by_text("Sans caméra").click()
    player.audit()
    photo = tmp_path / "photo.jpg"
    photo.write_bytes(b"\xff\xd8\xff" + bytes(range(256)))
    chooser = player.page.get_by_label("Ouvrir un fichier")
    chooser.set_input_files(photo)
    says(player, "pas un code de Besace")
    chooser.set_input_files(download.value.path())
    accept(player)
    player.shows_pool("PV", "1/3")


def test_handover_says_what_plain_http_cannot_do(site, table, camera_phone):
    referee = camera_phone(table.referee_code, url=site.url.replace("127.0.0.1", "camp.test"))
    referee.go(f"handover/gift/{table.hero}")
    says(referee, "Sceller une décision demande une adresse en https")
    paste(referee, as_text(ruling(table)))
    referee.sees("Attribué à un arbitre, sans preuve")
    referee.tap("Fermer")
    says(referee, "La caméra demande une adresse en https")


def test_a_ruling_whose_seal_starts_like_an_offer_or_a_monster_is_still_a_ruling(
    table, camera_phone
):
    player = camera_phone(table.code)
    for mark, left in [(b"O", "2/3"), (b"M", "1/3")]:
        rulings = (ruling(table) for _ in range(10_000))
        paste(player, as_text(next(each for each in rulings if each.startswith(mark))))
        accept(player)
        player.shows_pool("PV", left)
