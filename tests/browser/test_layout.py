"""Small screens and large text."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from besace_server.demo.grimoire import ENTRIES
from tests.browser.cameras import paste, saved_file, shown_text, unlock
from tests.browser.camp import loaded_dice
from tests.browser.joining import enter
from tests.browser.layout import SMALLEST, USUAL, Inspector
from tests.browser.refereeing import give_name, unfold
from tests.sites import change

SOURCE = Path(__file__).parents[2] / "pwa/src"
REGISTRATIONS = """Totem;Nom;Stats;Groupe;Allergies
Ysolde la Grise;Léa Roy;2-3-4;Cercle des Saules;aucune
Ortie;Jo Caron;3-3-3;Garde du Pont;arachides
Roc;Éloi Gagnon;3-99-3;;"""

IN_FULL_VIEW = """(element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return !scrollY && top >= 0 && bottom <= document.querySelector(".tabs").offsetTop;
}"""
IN_EACH_ROW = """(keys) => Object.values(Object.groupBy(keys, (key) => key.offsetTop))
    .map((row) => row.length)"""


def screens_in(table):
    return set(re.findall(r'\[\s*"([\w-]*)",', (SOURCE / table).read_text(encoding="utf-8")))


def with_no_game(inspector, phone, demo):
    for path, text in {
        "sheet": "Créer un personnage",
        "roll/bare": "À quoi faut-il résister",
        "roll/enchantment": "Lancer les dés",
        "referee": "code d’arbitre",
        "join": "Code ou lien",
        "scan": "Vise le code",
        "new-game": "Code d’hébergeur",
        "restore": "Restaurer un fichier",
        "settings": "Copie de secours",
        "characters/new": "Répartition de départ",
        "grimoire/new/counter": "Recharge",
    }.items():
        inspector.visit(phone, path, text)
    phone.page.get_by_label("Nom", exact=True).fill("Réputation")
    phone.tap("Enregistrer")
    inspector.look(phone, "Nouvelle entrée")
    phone.create("Thrân d’Orme, gardien des Corbeaux", mental=6)
    phone.tap(*["PV : moins 1"] * 3)
    inspector.look(phone, "Sans connaissance")
    inspector.visit(phone, "characters/edit", "Modifier la fiche")
    inspector.visit(phone, "characters/abilities", "Écrire le grimoire")
    host_code = json.loads(demo.site.run("host", "code", "--json").stdout)["host_code"]
    phone.go(f"host/{host_code}")
    unfold(phone.page, "Valombre")
    inspector.look(phone, "Supprimer la campagne")
    enter(phone, demo.codes["invitation_code"])
    inspector.look(phone, "Amène un personnage")


def preparing(inspector, referee, demo):
    mage, troll = demo.id("Ysolde"), demo.id("Troll")
    referee.go("referee/paper/tags")
    referee.tap("Vin du duc")
    inspector.look(referee, "touche Scanner")
    for path, text in {
        "": "Brunehaut",
        "more": "Mettre un arbitre à jour",
        "game": "Nom de la campagne",
        "access": "Cet appareil",
        "ready": "N’ont pas rejoint",
        "new": "Créer la fiche",
        "walk-in": "Créer et noter l’arrivée",
        "grimoire": "Mauvais œil",
        "grimoire/demo-evil-eye": "Coût et annonce",
        "grimoire/demo-calls": "Un tiret commence",
        "effects/new": "Nouvel effet",
        "paper": "Toutes les cartes",
        f"paper/cards/{mage}": "Un tour dure",
        "paper/poster": "Rejoins la campagne",
        f"cards/{troll}": "Le Troll du gué",
        f"paper/monster/{troll}": "Le Troll du gué",
        "export": "notes privées comprises",
        "wrapup": "Malédictions en cours",
        "items": "en tout, sur",
        "import/grimoire": "Importer un grimoire",
        "import": "Prends la feuille telle quelle",
    }.items():
        inspector.visit(referee, f"referee/{path}", text)
    referee.page.get_by_label("Ou colle les cellules").fill(REGISTRATIONS)
    referee.tap("Voir l’aperçu")
    inspector.look(referee, "Colonnes à confirmer")
    referee.page.get_by_role("combobox", name="Totem").select_option(label="Personnage")
    inspector.look(referee, "1 modification")
    referee.page.get_by_role("button", name="Importer", exact=True).click()
    inspector.look(referee, "Import terminé")


def trading(inspector, phone):
    inspector.visit(phone, "abilities", "Fiole de vie")
    inspector.visit(phone, "sheet/ability/demo-potion", "Dans ta besace")
    inspector.visit(phone, "abilities/give/demo-coins", "Combien")
    phone.tap("3")
    inspector.look(phone, "déjà sorti")


def playing(inspector, phone):
    for path, text in {
        "sheet": "Force du taureau",
        "abilities": "Écorce",
        "learn": "Il manque",
        "learn/demo-blessing": "Un mot pour l’arbitre",
        "history": "La Foire aux lanternes",
        "characters": "Sur ce téléphone seulement",
        "roll": "Mauvais œil",
        "roll/entry/demo-evil-eye": "Sauvegarde (1)",
        "roll/entry/demo-heal": "Accepter",
        "grapple": "Cumuler",
        "grapple/10+12/3": "L’attaque l’emporte",
        "grapple/4+2+1/3": "au plus",
        "rules": "Augure",
        "status/data": "Qui le voit",
    }.items():
        inspector.visit(phone, path, text)
    for entry, used in (("bull", "Payé"), ("evil-eye", "Montrer le code")):
        inspector.visit(phone, f"sheet/ability/demo-{entry}", "Coût")
        phone.tap("Utiliser")
        inspector.look(phone, used)
    phone.tap("Montrer le code")
    inspector.look(phone, "Fais scanner ce code")
    phone.go("sheet")
    phone.tap(*["PM : moins 1"] * 3, "Écorce")
    inspector.look(phone, "Utiliser quand même")
    inspector.visit(phone, "roll/curse", "Ordinaire")
    phone.roll("Enchantement", 1, 2)
    inspector.look(phone, "aucun effet")
    phone.roll("Malédiction", 2, 6)
    inspector.look(phone, "Durée du sort")
    phone.tap("2 jours", "Révéler")
    inspector.look(phone, "Par moi-même")
    phone.go("roll/poison")
    phone.tap("Entrer mon résultat")
    for die in ("Premier", "Deuxième"):
        phone.tap("6", within=phone.group(die))
    inspector.look(phone, "Dé du compte à rebours")
    phone.tap("6", within=phone.group("compte à rebours"))
    inspector.look(phone, "Mort à")
    inspector.visit(phone, "sheet", "Lutte 4")
    inspector.visit(phone, "log", "Journal")
    inspector.visit(phone, "status", "Mon code")
    inspector.visit(phone, "handover", "Sur l’autre téléphone")


def refereeing(inspector, referee, demo):
    mage, bard, dead = (demo.id(name) for name in ("Ysolde", "Tancrède", "Odon"))
    for path, text in {
        "board": "Effets en cours",
        "review": "Garder",
        f"character/{mage}": "reliquaire",
        f"character/{dead}": "Confirmer la mort",
        f"character/{demo.id('Perrine')}": "Nouvelle fiche à valider",
        f"character/{mage}/advance": "Faire progresser",
        f"character/{mage}/edit": "Modifier la fiche",
        f"character/{mage}/code": "Code du personnage",
        f"erase/{mage}": "Effacer pour toujours",
        "group": "Jet de groupe",
        f"group/pick/enchantment/{mage}/3": "Continuer avec 2 victimes",
        f"group/roll/enchantment/{mage}/{bard}/0": "Lancer les dés",
    }.items():
        inspector.visit(referee, f"referee/{path}", text)
    loaded_dice(referee, 1, 2, 1, 2, 5, 1, 5, 6, 1)
    referee.tap("Lancer les dés")
    inspector.look(referee, "Annonce les résultats")
    inspector.visit(referee, "referee/group/pick/grant", "Tout le monde sur place")
    referee.tap("Tout le monde sur place", "XP", "+2")
    inspector.look(referee, "XP +2")
    referee.go(f"referee/character/{mage}/grant")
    referee.tap("Armure")
    inspector.look(referee, "Maximum")
    referee.tap("Écorce")
    inspector.look(referee, "Appliquer l’effet")
    inspector.visit(referee, "referee/wrapup/2", "Effets à garder")
    referee.go(f"referee/character/{bard}")
    referee.tap("PV : moins 1")
    inspector.look(referee, "Transmettre")
    referee.go(f"referee/character/{dead}")
    referee.tap("Jouer cette fiche")
    inspector.visit(referee, "sheet", "Noter un remède")
    inspector.visit(referee, f"handover/gift/{bard}", "Qui lit ce code")


def handing_over(inspector, player, referee, demo):
    gift = shown_text(referee)
    paste(referee, shown_text(player))
    inspector.look(referee, "Fiche reçue")
    paste(player, gift)
    inspector.look(player, "Un personnage pour toi")
    inspector.visit(referee, "referee/catch-up", "Toute la campagne")
    paste(player, saved_file(referee).decode())
    inspector.look(player, "tape son code d’arbitre")
    unlock(player, demo.codes["referee_code"])
    inspector.look(player, "Mise à jour d’un arbitre")


def test_no_screen_cuts_a_word_overlaps_or_overflows(site, demo, camera_phone):
    inspector, player, referee = Inspector(), camera_phone(), demo.referee()
    with_no_game(inspector, player, demo)
    for item, name in (("coins", "Écus"), ("potion", "Fiole de vie")):
        demo.api.send(change("item", demo.id("Ysolde"), entry=f"demo-{item}", name=name, by=1234))
    player.go(f"join/{demo.code('Ysolde')}")
    player.sees("Force du taureau")
    preparing(inspector, referee, demo)
    give_name(referee, "Camille")
    site.stop()
    trading(inspector, player)
    playing(inspector, player)
    refereeing(inspector, referee, demo)
    handing_over(inspector, player, referee, demo)

    if inspector.faults:
        pytest.fail(inspector.report(), pytrace=False)
    visited = [f"{address}/".split("/") for address in inspector.addresses]
    assert {first for first, *_ in visited} == screens_in("routes.ts")
    tabs = {second for first, second, *_ in visited if first == "referee"}
    assert tabs == screens_in("screens/referee/screens.ts")


def test_the_inspector_catches_each_kind_of_fault(phone):
    spoil = """(rule) => {
        window.spoilt ??= document.adoptedStyleSheets.push(new CSSStyleSheet()) - 1;
        document.adoptedStyleSheets[spoilt].replaceSync(rule);
    }"""
    inspector = Inspector()
    for rule, fault in {
        "main { width: 11rem }": "the page scrolls sideways (fr 320 px 200%, en 320 px 200%)",
        ":lang(en) h1 { width: 2em }": "“Besace” is cut (en 320 px 100%",
        "h1 { margin-bottom: -1em }": "overlaps “Besace”",
        "main .button { width: 4em; white-space: nowrap }": "“Créer un personnage” sticks out",
    }.items():
        inspector.faults.clear()
        phone.page.evaluate(spoil, rule)
        inspector.look(phone, "Créer un personnage")
        assert fault in inspector.report()


def test_what_a_player_came_for_needs_no_scrolling_on_the_smallest_phone(demo):
    long_text = {"name": "Litanie", "description": "Une longue incantation. " * 30}
    demo.api.send(
        change("put", None, field="entry.demo-heal", value=ENTRIES["demo-heal"] | long_text)
    )
    phone = demo.player("Ysolde")
    phone.resize(SMALLEST)
    for path, title, *buttons in (
        ("roll/hemorrhage/bare", "Hémorragie", "Lancer les dés"),
        ("roll/poison", "Poison", "Sauvegarde (1)", "Lancer les dés"),
        ("roll/entry/demo-evil-eye", "Mauvais œil", "Sauvegarde (1)", "Lancer les dés"),
        ("roll/entry/demo-heal", "Litanie", "Accepter"),
        ("sheet/ability/demo-evil-eye", "Mauvais œil", "Utiliser"),
        ("sheet/ability/demo-heal", "Litanie", "Utiliser"),
    ):
        phone.go(path)
        expect(phone.page.get_by_role("heading", name=title, level=1)).to_be_visible()
        for button in buttons:
            assert phone.control(button).evaluate(IN_FULL_VIEW), f"{button} on {path}"
    phone.go("roll/poison")
    phone.tap("Entrer mon résultat")
    for die in ("Premier", "Deuxième"):
        phone.tap("6", within=phone.group(die))
    expect(phone.group("compte à rebours")).to_be_in_viewport(ratio=1)
    phone.tab("Lutte")
    phone.tap("Cumuler", "Cumuler")
    assert phone.page.get_by_text("2 personnes au plus").evaluate(IN_FULL_VIEW)


def test_no_die_or_score_is_left_on_a_row_of_its_own(phone):
    phone.go("roll/poison")
    phone.tap("Entrer mon résultat")
    phone.sees("Premier dé")
    for screen, dice in ((SMALLEST, [3, 3]), (USUAL, [6])):
        phone.resize(screen)
        for group, rows in (("Premier dé", dice), ("Score", [4, 3])):
            assert phone.group(group).get_by_role("button").evaluate_all(IN_EACH_ROW) == rows
