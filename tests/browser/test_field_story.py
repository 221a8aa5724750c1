import re
import time

from playwright.sync_api import expect


def seconds_left(phone):
    minutes, seconds = re.search(
        r"(\d+):(\d\d)", phone.page.get_by_role("timer").inner_text()
    ).groups()
    return 60 * int(minutes) + int(seconds)


def test_a_weekend_in_airplane_mode(site, new_phone):
    # The system's random source is made to give these dice: 2 and 5, then 6 turns.
    loaded_dice = """{
        const random = crypto.getRandomValues.bind(crypto), faces = [2, 5, 6];
        crypto.getRandomValues = (bytes) =>
            bytes.length > 1 ? random(bytes) : bytes.fill(faces.shift() - 1);
    }"""
    phone = new_phone(site.url, scripts=[loaded_dice])
    phone.wait_until_ready_offline()
    phone.close()
    site.stop()
    phone.start()

    phone.wait_until_ready_offline()
    headings = {
        "Jet": "Jet de résistance",
        "Lutte": "Lutte",
        "Règles": "Aide-mémoire",
        "Fiche": "Besace",
    }
    for tab, heading in headings.items():
        phone.tab(tab)
        expect(phone.page.get_by_role("heading", level=1)).to_have_text(heading)

    phone.tap("Créer un personnage")
    phone.page.get_by_label("Nom", exact=True).fill("Sœur Ysolde")
    with phone.budget(2):
        phone.tap("4-3-2", "Créer la fiche")
    phone.sees("Lutte 4")
    with phone.budget(1):
        phone.tap("PV : moins 1")
    phone.shows_pool("PV", "2/3")

    with phone.budget(2):
        phone.tap("Poison")
        before = time.time()
        phone.tap("Lancer les dés")
    phone.sees("En danger de mort", "Succès partiel", "Sans secours, c’est la mort", "6 tours")
    after = time.time()

    phone.close()
    time.sleep(3)
    phone.start()
    phone.sees("toi ou un compagnon", re.compile(r"Mort à .*\d+\sh"))
    asked = time.time()
    left = seconds_left(phone)
    assert 360 - (time.time() - before) <= left <= 360 - (asked - after) + 2
    phone.shows_pool("PV", "2/3")

    with phone.budget(2):
        phone.tap("Antidote", "Par un compagnon")
    expect(phone.page.get_by_role("timer")).to_have_count(0)
    with phone.budget(2):
        phone.tap("Journal")
    phone.sees("Poison · Antidote · Par un compagnon", "dés 2 et 5, score 3")

    with phone.budget(5):
        phone.tab("Lutte")
        phone.tap("Cumuler")
        phone.tap("2", within=phone.group("Attaque"))
        phone.tap("3", within=phone.group("Défense"))
    phone.sees("L’attaque l’emporte", "6 contre 3", "Propulsion · 9 pas", "2 mains libres")
    with phone.budget(1):
        phone.tap("Voir la règle")
    expect(phone.page.get_by_text("3 pas par point d’écart")).to_be_in_viewport()
