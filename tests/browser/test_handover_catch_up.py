"""Referees catch each other up with the server stopped, by moving codes and by a file."""

import base64

from playwright.sync_api import expect

from tests.browser.cameras import accept, film_catch_up, paste, saved_file, scan, unlock
from tests.browser.joining import is_level, shows_sheet
from tests.server.table import Table
from tests.sites import new_code

NOTE = "Morte pour couvrir la fuite de son frère"
# A share sheet that, like a real one, opens only within a tap.
SHARE = """{
    navigator.canShare = ({ files }) => files.every(({ type }) => type === "text/plain");
    navigator.share = async ({ files: [file] }) => {
        const tapped = window.event?.type === "click";
        window.shared = { tapped, name: file.name, text: await file.text() };
    };
}"""


def test_handover_catch_up_passes_from_referee_to_referee_and_the_last_delivers_it(
    site, camera_phone
):
    table = Table(site)
    other, _ = table.referee.add_character(name="Gauvain")
    first = camera_phone(table.referee_code)
    second = camera_phone(table.referee_code, scripts=[SHARE])
    newcomer = camera_phone()
    site.stop()
    first.go("referee/catch-up")
    first.sees("Le serveur a déjà tout")
    for character, name in ((other, "Gauvain"), (table.hero, "Aliénor")):
        first.go(f"referee/character/{character}")
        shows_sheet(first, name)
        for left in (2, 1):
            first.tap("PV : moins 1")
            first.shows_pool("PV", f"{left}/3")
    first.page.get_by_label("Nouvelle note").fill(NOTE)
    first.tap("Ajouter la note")
    first.sees("À envoyer : 5")
    first.go("referee/catch-up")
    first.sees("5 actions, 2 fiches")
    shown = film_catch_up(first, 12)
    assert max(shown.sizes()) <= 300
    first.audit()
    first.close()

    scan(second, shown.pictures)
    expect(second.control("Accepter")).to_be_visible(timeout=90_000)
    second.page.get_by_text("Aliénor · 3 actions").click()
    second.sees("5 actions, 2 fiches", NOTE)
    second.audit()
    accept(second)
    second.sees("À envoyer : 5")
    second.go("referee/catch-up")
    text = saved_file(second).decode()
    second.tap("Partager le fichier")
    shared = second.page.wait_for_function("() => window.shared").json_value()
    assert (shared["tapped"], shared["name"][-4:], shared["text"]) == (True, ".txt", text)
    content = base64.urlsafe_b64decode(text.split(":")[1] + "==")
    assert not [word for word in ("fuite", table.referee_code) if word.encode() in content]
    second.close()

    paste(newcomer, text[:-50])
    newcomer.sees("abîmé ou incomplet")
    newcomer.page.get_by_label("Ouvrir un fichier").set_input_files(
        {"name": shared["name"], "mimeType": "text/plain", "buffer": text.encode("utf-16")}
    )
    newcomer.sees("une autre campagne")
    unlock(newcomer, new_code(16))
    newcomer.sees("Ce n’est pas le bon code d’arbitre")
    newcomer.audit()
    unlock(newcomer, table.referee_code.lower())
    accept(newcomer)
    newcomer.restart(f"referee/character/{table.hero}")
    newcomer.shows_pool("PV", "1/3")
    newcomer.sees(NOTE, "À envoyer : 5")

    newcomer.close()
    site.start()
    is_level(newcomer.start(), timeout=60_000)
    assert [sheet["pools"]["hp"]["current"] for sheet in table.referee.sheets()] == [1, 1]
    assert [each["data"]["text"] for each in table.log() if each["kind"] == "note"] == [NOTE]
