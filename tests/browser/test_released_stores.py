"""What a released app stored or exported opens whole. The samples are never regenerated."""

import json
from collections import Counter
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.cameras import accept, paste, unlock

V1 = Path(__file__).parents[1] / "compatibility/v1"
V2, V3 = V1.with_name("v2"), V1.with_name("v3")
WRITE_STORE = """(stores) => new Promise((done) => {
    const request = indexedDB.open("besace", 1);
    request.onupgradeneeded = () => {
        const create = (name, keyPath) => request.result.createObjectStore(name, { keyPath });
        const preferences = create("preferences", null);
        preferences.put(stores.preferences[0], "phone");
        if (stores.revision) preferences.put(stores.revision, "revision");
        const ledgers = create("ledgers", null);
        for (const [key, record] of stores.ledgers) ledgers.put(JSON.stringify(record), key);
        for (const name of ["joins", "summaries"]) {
            const store = create(name, name === "joins" ? "id" : ["join", "character"]);
            if (name === "summaries") store.createIndex("waiting", "waiting");
            for (const record of stores[name]) store.put(record);
        }
    };
    request.onsuccess = () => done(request.result.close());
})"""


def holds_both_characters(phone):
    phone.go("characters")
    phone.tap("Aliénor Les Brumes")
    phone.sees("Lutte 5", "Modifié par l’arbitre", "À envoyer : 1")
    phone.shows_pool("PV", "2/3")
    phone.tap("Personnages", "Sœur Ysolde")
    phone.sees("Durée : Permanente", "Sa nature est révélée")
    phone.shows_pool("PM", "2/3")
    phone.go("grapple/3/3")
    phone.sees("L’attaque l’emporte")


def test_a_version_1_export_imports_whole(phone):
    phone.import_file((V1 / "phone-export.json").read_bytes())
    phone.sees("Import terminé")
    holds_both_characters(phone)


def open_store(phone, release, sample="phone-store.json"):
    phone.page.goto(f"{phone.url}/healthz")
    phone.page.evaluate(
        "() => new Promise((done) => { indexedDB.deleteDatabase('besace').onsuccess = done })"
    )
    phone.page.evaluate(WRITE_STORE, json.loads((release / sample).read_bytes()))
    phone.page.goto(phone.url)


def held_changes(phone):
    phone.restart("settings")
    with phone.page.expect_download() as download:
        phone.tap("Exporter un fichier")
    exported = json.loads(Path(download.value.path()).read_bytes())["ledgers"]
    return [change for ledger in exported for change in ledger["changes"]]


def test_a_version_1_store_opens_whole(phone):
    open_store(phone, V1)
    holds_both_characters(phone)
    expect(phone.page.locator("html")).to_have_attribute("data-theme", "night")


def test_a_version_2_store_opens_whole(phone):
    """A referee's phone, whose own character has a full page of changes and a restored wound."""
    open_store(phone, V2)
    phone.shows_pool("PV", "2/3")
    phone.tap("PM : moins 1")
    phone.shows_pool("PM", "2/3")
    phone.go("referee")
    phone.tap("Ysolde")
    phone.sees("Lutte 5", "Une cicatrice au menton.", "Force du taureau, Vin du duc")
    phone.shows_pool("XP", "12")

    held = held_changes(phone)
    records = json.loads((V2 / "phone-store.json").read_bytes())["ledgers"]
    stored = [c for key, each in records for c in (each["changes"] if len(key) == 2 else each)]
    assert len(held) == len(stored) + 1
    assert [change for change in stored if change not in held] == []


@pytest.mark.parametrize("sample", ["store", "export", "catch-up", "gift"])
def test_what_a_format_3_phone_stored_or_showed_opens_whole(phone, sample):
    codes, game = (json.loads((V3 / f"{name}.json").read_bytes()) for name in ("codes", "game"))
    [mage] = (sheet for sheet in game["sheets"] if sheet["name"].startswith("Ysolde"))
    if sample == "store":
        open_store(phone, V3)
    elif sample == "export":
        phone.import_file((V3 / "phone-export.json").read_bytes())
        phone.sees("Import terminé")
    elif sample == "catch-up":
        paste(phone, codes["catch_up"])
        unlock(phone, game["referee_code"])
        accept(phone)
    else:
        paste(phone, codes["gift"])
        accept(phone)
    phone.go("sheet" if sample == "gift" else f"referee/character/{mage['id']}")
    phone.shows_pool("PM", "{current}/{max}".format(**mage["pools"]["mp"]))


def test_a_format_3_store_with_a_page_of_ended_rolls_opens_whole(phone):
    open_store(phone, V3, "phone-store-paged.json")
    phone.shows_pool("PV", "2/3")
    phone.tap("PV : moins 1")
    phone.shows_pool("PV", "1/3")
    kinds = Counter(change["kind"] for change in held_changes(phone))
    assert kinds == {"create": 1, "roll": 21, "adjust": 82}
