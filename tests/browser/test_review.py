"""When phones disagree both sides are kept, and a referee settles it in a tap."""

import re
from itertools import pairwise

from playwright.sync_api import expect

from tests.browser.refereeing import (
    MINUTE,
    edit,
    give_name,
    minutes_ago,
    open_sheet,
    region,
    section,
    sections,
    sync,
)
from tests.sites import SHEET, change, new_id

POISONED = {
    "danger": "poison",
    "score": 3,
    "dice": [2, 5],
    "criticals": False,
    "outcome": "partial",
    "lethal": True,
    "turn_seconds": 60,
    "length": {"unit": "turns", "amount": 6},
}


def waits(referee, count):
    expect(referee.control("À revoir", sections(referee))).to_have_text(f"À revoir {count or ''}")


def test_three_phones_edit_one_sheet_with_no_signal_and_nothing_is_lost(site, demo):
    phones = player, first, second = demo.player("Gauvain"), demo.referee(), demo.referee()
    player.shows_pool("PV", "4/6")
    site.stop()
    player.tap(*["Armure : moins 1"] * 3)  # It would take the wounds.
    player.tap("PV : moins 1")
    player.shows_pool("PV", "3/6")
    player.tap("PV : moins 1")
    player.shows_pool("PV", "2/6")
    open_sheet(first, "Gauvain")
    first.tap("PV : plus 1")
    first.shows_pool("PV", "5/6")
    edit(first, Nom="Gauvain le Preux", Groupe="Les Lions")
    give_name(second, "Noé")
    open_sheet(second, "Gauvain")
    edit(second, Joueur="Camille", Groupe="Les Loups", Motif="A trahi")

    site.start()
    sync(*phones, player, first)
    for phone in phones:
        phone.shows_pool("PV", "3/6")
        phone.sees("Gauvain le Preux")
    first.sees("Camille")

    section(first, "À revoir")
    item = region(first, "Gauvain")
    expect(item.get_by_role("button")).to_have_text(
        ["Garder « Les Lions »", "Garder « Les Loups »"]
    )
    sources = [r"Les Lions.*Arbitre · \d+\sh", r"Les Loups.*Noé · \d+\sh.* · A trahi"]
    expect(item.get_by_role("listitem")).to_have_text([re.compile(each) for each in sources])
    second.sees("Deux modifications se sont croisées")
    first.tap("Garder « Les Lions »")
    expect(item).to_have_count(0)
    sync(first, second)
    second.sees("Camille · Les Lions")
    expect(second.page.get_by_role("article")).to_have_count(0)
    sheet = demo.sheet("Gauvain")
    assert (sheet["player"], sheet["group"], sheet["review"]) == ("Camille", "Les Lions", [])


def troubles():
    """A character for each answer to each kind of item, beyond those of the sample game."""
    changes = []

    def story(name, by="referee", **fields):
        character = new_id()

        def add(kind, minutes=1, role="player", **data):
            changes.append(change(kind, character, role=role, at=minutes_ago(minutes), **data))
            return changes[-1]["id"]

        add("create", 100, by, **SHEET | {"name": name} | fields)
        return add

    story("Colosse", "player", physique=9, poison=6, hp_bonus=2)
    for name in ("Exaucé", "Débouté"):
        story(name)("set", field="mental", value=4)
    for name in ("Prodigue", "Remboursé"):
        story(name)("adjust", pool="mp", by=-5)
    for name in ("Distrait", "Tricheur"):
        add = story(name)
        add("undo", change=add("roll", 2, **POISONED | {"length": {"unit": "turns", "amount": 60}}))
    add = story("Retardataire")
    add("remedy", condition=add("roll", 10, **POISONED), means="antidote", by="companion")
    add = story("Marqué")
    effect = {"id": "moon-mark", "name": "Marque lunaire", "save": True, "secret": True}
    cursed = POISONED | {"danger": "curse", "lethal": False, "effect": effect}
    cursed["length"] = {"unit": "ms", "amount": 99 * MINUTE}
    add("remedy", condition=add("roll", 2, **cursed), means="reveal", by="companion")
    changes.append(change("note", None, effect="moon-mark", text="Lycanthropie"))
    add = story("Ballotté", "player")
    for mental in (3, 4):
        fields = SHEET | {"name": "Ballotté", "mental": mental}
        add("approve", 9 - mental, "referee", fields=fields, replaces=[])
    changes += [change("set", None, field="turn_seconds", value=value) for value in (30, 120)]
    return changes


def test_every_kind_of_item_is_settled_in_one_tap_with_no_signal(site, demo):
    demo.api.send(*troubles())
    referee = demo.referee()
    site.stop()
    section(referee, "À revoir")
    answers = [
        ("Campagne", "Durée d’un tour", "Garder « 30 s »"),
        ("Odon", "Mort à confirmer", "Confirmer la mort"),
        ("Retardataire", "Remède noté après l’échéance", "Le personnage survit"),
        ("Brunehaut", "Groupe", "Garder « Garde du Pont »"),
        ("Perrine", "Répartition et résistances de départ", "Valider"),
        ("Anselme", "Écorce", "Valider"),
        ("Colosse", "Hors des valeurs de départ : Poison 6, Bonus de PV +2", "Archiver"),
        ("Ballotté", "en validant la fiche", "Garder « 3 »"),
        ("Exaucé", "Mental : 4", "Accepter"),
        ("Débouté", "Sur la fiche : 3", "Refuser"),
        ("Prodigue", "PM −5", "Accepter"),
        ("Remboursé", "PM −5", "Annuler la dépense"),
        ("Distrait", "dés 2 et 5", "Accepter l’annulation"),
        ("Tricheur", "Jet annulé", "Rétablir le jet"),
        ("Marqué", "Marque lunaire", "Dire sa nature"),
    ]
    expect(region(referee, "Colosse")).to_contain_text("pas une répartition de départ")
    referee.audit()
    referee.page.get_by_label("Motif").fill("Vu ensemble")
    for done, (name, fact, answer) in enumerate(answers):
        waits(referee, len(answers) - done)
        expect(region(referee, name).get_by_role("article")).to_contain_text(fact)
        referee.tap(answer, within=region(referee, name))
    referee.sees("Rien à revoir.")
    waits(referee, 0)

    site.start()
    sync(referee)
    sheets = {sheet["name"].split()[0]: sheet for sheet in demo.api.sheets()}
    assert [name for name, s in sheets.items() if s["review"] and not s["archived"]] == []
    statuses = [sheets[name]["status"] for name in ("Odon", "Retardataire", "Distrait", "Tricheur")]
    assert statuses == ["dead", "well", "well", "dying"]
    assert [sheets[name]["mental"] for name in ("Exaucé", "Débouté")] == [4, 3]
    assert [sheets[name]["pools"]["mp"]["current"] for name in ("Prodigue", "Remboursé")] == [0, 3]
    assert sheets["Perrine"]["approved"]
    assert sheets["Brunehaut"]["group"] == "Garde du Pont"
    assert sheets["Marqué"]["conditions"][0]["nature"] == "Lycanthropie"
    [ruling] = [c["data"] for c in demo.api.catch_up() if c["data"].get("reason") == "Vu ensemble"]
    assert (ruling["field"], ruling["value"]) == ("turn_seconds", 30)


def test_approving_a_sheet_leaves_a_clash_that_nobody_answered(demo):
    pending = demo.id("Perrine")
    demo.api.send(*(change("set", pending, field="group", value=v) for v in ("Loups", "Ours")))
    referee = demo.referee()
    section(referee, "À revoir")
    referee.tap("Valider", within=region(referee, "Perrine"))
    expect(region(referee, "Perrine").get_by_role("article")).to_have_count(1)
    sync(referee)
    sheet = demo.sheet("Perrine")
    assert (sheet["approved"], [item["kind"] for item in sheet["review"]]) == (True, ["conflict"])


def test_thousands_of_edits_are_approved_or_settled_together(site, demo):
    # More than a player may send, so a referee relays them.
    pending, asking = demo.id("Perrine"), demo.id("Gauvain")
    sets = [
        change("set", character, role="player", field="group", value=f"Clan {n}", at=start + n)
        for character, start in ((pending, minutes_ago(2)), (asking, minutes_ago(1)))
        for n in range(5001)
    ]
    for earlier, later in pairwise(sets):
        later["data"]["replaces"] = [earlier["id"]]
    for at in range(0, len(sets), 500):
        demo.api.send(*sets[at : at + 500])
    referee = demo.referee()
    section(referee, "À revoir")
    expect(region(referee, "Gauvain").get_by_role("article")).to_have_count(1)
    referee.tap("Voir un par un")
    expect(region(referee, "Gauvain").get_by_role("article")).to_have_count(11)
    referee.tap("Accepter (× 5001)")
    expect(region(referee, "Gauvain")).to_have_count(0)
    referee.tap("Valider", within=region(referee, "Perrine"))
    expect(region(referee, "Perrine")).to_have_count(0)
    sync(referee)
    for sheet in map(demo.sheet, ("Perrine", "Gauvain")):
        assert (sheet["group"], sheet["approved"], sheet["review"]) == ("Clan 5000", True, [])


def test_the_games_settings_decide_whether_a_save_was_overspent(demo):
    spend = {"pool": "saves", "by": -1, "until": minutes_ago(-600)}
    demo.api.send(change("adjust", demo.id("Tancrède"), role="player", **spend))
    referee = demo.referee()
    for source, overspent in (("Une pour tout le monde", 0), ("Physique", 2)):
        referee.go("referee/game")
        referee.page.get_by_label("Les Sauvegardes dépendent de").select_option(source)
        waits(referee, 4 + overspent)
        section(referee, "À revoir")
        items = referee.page.get_by_role("article", name="Dépense")
        expect(items).to_have_count(overspent)
    expect(region(referee, "Ysolde")).to_contain_text("Sauvegarde contre Malédiction")


def test_play_on_a_phone_that_missed_the_new_event_is_not_dropped_in_silence(demo):
    hero = demo.id("Gauvain")
    demo.api.send(
        change("event", hero, at=minutes_ago(2), number=2, keep=[]),
        change("adjust", hero, role="player", pool="hp", by=-2, event=1),
    )
    referee = demo.referee()
    section(referee, "À revoir")
    item = referee.page.get_by_role("article", name="resté à l’événement précédent")
    expect(item).to_contain_text("PV −2")
    assert demo.sheet("Gauvain")["pools"]["hp"]["current"] == 6
    referee.tap("Compter dans cet événement")
    expect(item).to_have_count(0)
    sync(referee)
    assert demo.sheet("Gauvain")["pools"]["hp"]["current"] == 4


def test_what_is_odd_or_came_late_is_asked_in_plain_words_and_settled(site, demo):
    hero, _ = demo.api.add_character(name="Aaron", poison=2, curse=3, mental=6)

    def play(kind, minutes, **data):
        return change(kind, hero, role="player", at=minutes_ago(minutes), **data)

    for_ever = {"lethal": False, "length": {"unit": "permanent", "amount": 0}}
    cursed = POISONED | {"danger": "curse"} | for_ever
    start = minutes_ago(50)
    poison = change("roll", hero, at=minutes_ago(2), **POISONED | {"score": 2}, event=2)
    demo.api.send(
        play("roll", 60, **cursed, event=1),
        change("event", hero, at=start, number=2, keep=[]),
        change("recount", hero, at=start, number=2, changes=[], counts=False),
        play("roll", 9, **POISONED | {"score": 6, "outcome": "success", "lethal": False}, event=2),
        poison,
        play("shift", 1, condition=poison["id"], start=poison["at"] + 120 * MINUTE),
    )
    referee = demo.referee()
    site.stop()
    section(referee, "À revoir")
    items = region(referee, "Aaron")
    for title, fact, answer in [
        ("Compte à rebours déplacé", "reculée de 2 h", "Annuler l’action"),
        ("Effet reporté", "Malédiction", "Garder l’effet"),
        ("Jet fait avec un autre score", "score de 2", "Corriger le résultat"),
    ]:
        card = items.get_by_role("article", name=title)
        expect(card).to_contain_text(fact)
        referee.tap(answer, within=card)
        expect(card).to_have_count(0)
    site.start()
    sync(referee)
    sheet = demo.sheet("Aaron")
    assert [(c["danger"], c["outcome"]) for c in sheet["conditions"]] == [
        ("curse", "partial"),
        ("poison", "partial"),
        ("poison", "partial"),
    ]
    assert (sheet["conditions"][-1]["start"], sheet["review"]) == (poison["at"], [])


def test_a_conflict_with_an_import_says_which_value_is_the_files(demo, tmp_path):
    file = tmp_path / "roster.csv"
    file.write_text("Nom,Physique,Endurance,Mental\nFrère Anselme,5,3,4\n", encoding="utf-8")
    demo.site.run("roster", "import", str(file), "--game", demo.codes["game"])
    phone = demo.referee()
    section(phone, "À revoir")
    sources = [re.compile("5.*Import du tableur"), re.compile("2.*Arbitre")]
    conflict = region(phone, "Anselme").get_by_role("article", name="Deux")
    expect(conflict.get_by_role("listitem")).to_have_text(sources)
