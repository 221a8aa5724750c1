import shutil

from playwright.sync_api import expect

from tests.browser.cameras import accept, paste, saved_file
from tests.browser.joining import is_level, shows_sheet
from tests.sites import Site, change
from tests.sizes import PAGES


def test_a_referee_erases_with_no_signal_and_the_players_phone_follows(site, new_phone):
    code = site.new_game()["referee_code"]
    api = site.join(code)
    hero, own_code = api.add_character(name="Ysolde", player="Camille Roux")
    api.send(change("note", hero, text="Allergique aux noix."))
    player, referee = (new_phone(site.url, f"join/{each}") for each in (own_code, code))
    shows_sheet(player, "Ysolde")
    player.go("status")
    player.tap("Tes données")
    player.sees("Ce qui est gardé", "Qui le voit", "Le faire effacer")
    referee.sees("Ysolde")
    referee.wait_until_ready_offline()

    site.stop()
    referee.go(f"referee/erase/{hero}")
    referee.sees("Ysolde · Camille Roux", "les notes privées (1)", "ses sauvegardes automatiques")
    referee.audit()
    referee.tap("Garder")
    shows_sheet(referee, "Ysolde")
    referee.page.go_back()
    referee.tap("Effacer pour toujours")
    referee.page.get_by_text("Effacé de ce téléphone").wait_for()
    site.start()
    referee.page.reload()
    referee.sees("Effacé du serveur")
    is_level(referee)
    assert api.sheets() == []

    player.go("status")
    player.tap("Synchroniser")
    player.sees("Un arbitre a effacé ce personnage")
    player.go("sheet")
    player.sees("Personnage effacé")
    expect(player.page.get_by_text("Ysolde")).to_have_count(0)


def test_a_catch_up_says_whom_it_erases_and_a_draft_note_goes_too(site, demo):
    def drafts():
        return second.page.evaluate("JSON.stringify(localStorage)")

    first, second = demo.referee(), demo.referee()
    site.stop()
    for name in ("Gauvain", "Ysolde"):
        second.go(f"referee/character/{demo.id(name)}")
        second.sees(name)
        second.page.get_by_label("Nouvelle note").fill(f"Brouillon sur {name}")
    first.go(f"referee/erase/{demo.id('Ysolde')}")
    first.tap("Effacer pour toujours")
    first.sees("Effacé de ce téléphone")
    first.go("referee/catch-up")
    paste(second, saved_file(first).decode())
    second.sees("Accepter efface pour toujours\u00a0: Ysolde la Grise")
    assert "sur Ysolde" in drafts()
    accept(second)
    second.page.wait_for_function("() => !JSON.stringify(localStorage).includes('sur Ysolde')")
    assert "sur Gauvain" in drafts()


def test_the_status_blames_a_host_that_alters_the_page_and_not_the_signal(new_phone, tmp_path):
    pages = shutil.copytree(PAGES, tmp_path / "pages")
    with (pages / "index.html").open("a", encoding="utf-8") as page:
        page.write("<!-- Hébergé gratuitement -->")
    with Site(tmp_path / "altering", pages=pages) as site:
        phone = new_phone(site.url, "status")
        phone.sees("Pas encore hors ligne", "l’hébergeur modifie les fichiers de l’appli")
