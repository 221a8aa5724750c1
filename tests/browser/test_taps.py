"""Nothing moves under a finger. Animations run as they do for a player."""

import pytest
from playwright.sync_api import expect

from tests.browser.camp import loaded_dice
from tests.browser.layout import SMALLEST, USUAL
from tests.browser.phones import THEMES

GAPS_MS = (100, 300, 500, 700, 950)
BOXES = """([theme, size]) => {
    const { dataset, style } = document.documentElement;
    [dataset.theme, style.fontSize] = [theme, size];
    const parts = "header, .status, .pool, .pool button, .grapple-call, .dangers button";
    const fixed = [...document.querySelectorAll(parts)].filter((part) => !part.closest(".scene"));
    const boxes = fixed.map((part) => {
        const { x, y, width, height } = part.getBoundingClientRect();
        return [x, y, part.matches(".status") ? 0 : width, height];
    });
    style.fontSize = "";
    return boxes;
}"""
# Each tap: when it came, and the control that took it.
RECORD_TAPS = """() => {
    window.taps = [];
    window.recorder ??= ({ target, timeStamp }) => {
        const control = target.closest("button, a, summary");
        taps.push([timeStamp, control && (control.ariaLabel ?? control.textContent.trim())]);
    };
    addEventListener("click", recorder, true);
}"""
IN_THE_SCENE = """(element) => element.getBoundingClientRect().bottom
    <= document.querySelector(".tabs").offsetTop && !element.closest(".scene").scrollTop"""


def tap_twice(phone, name, gap):
    """A finger that taps again where the control was. Gives the controls that took the two taps.

    A busy machine may stretch the gap past a second: that tap then counts as a new one.
    """
    control = phone.control(name).first
    control.click(trial=True)
    box = control.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    phone.page.evaluate(RECORD_TAPS)
    phone.page.touchscreen.tap(x, y)
    phone.page.wait_for_timeout(gap)
    phone.page.touchscreen.tap(x + 4, y - 4)
    (start, first), *others = phone.page.evaluate("taps")
    for time, second in others:
        assert second in (first, None) or time - start > 1000, f"{name}, {gap} ms later"
    return [first, *(second for _, second in others if second)]


def test_the_fixed_block_has_the_same_boxes_whatever_happens_to_the_character(demo):
    phone = demo.player("Ysolde")
    seen = {}

    def measure(state):
        phone.tab("Fiche")
        phone.sees(state)
        for screen in (SMALLEST, USUAL):
            phone.resize(screen)
            for look in [*((theme, "") for theme in THEMES), ("dark", "200%")]:
                boxes = phone.page.evaluate(BOXES, look)
                assert seen.setdefault((screen["width"], look[1]), boxes) == boxes, state

    measure("Lutte 2")
    phone.tap(
        "Force du taureau", "Utiliser", "Voir la fiche", "Écorce", "Utiliser", "Voir la fiche"
    )
    measure("Lutte 4")
    phone.tap("Sauvegardes : moins 1")
    measure("Recharge à")
    phone.roll("Malédiction", 5, 6)
    measure("Durée du sort")
    phone.tap(*["PV : moins 1"] * 7)
    measure("À 0 PV")
    phone.roll("Poison", 5, 6, 6)
    measure("Mort à")
    phone.resize(SMALLEST)
    assert phone.control("Antidote").evaluate(IN_THE_SCENE)
    assert len(seen[320, ""]) == 22


@pytest.mark.parametrize("screen", [SMALLEST, USUAL], ids=["320", "390"])
def test_a_second_tap_lands_on_the_same_control_or_on_none(demo, screen):
    phone = demo.player("Ysolde")
    phone.resize(screen)
    phone.tap("Techniques : moins 1", "PV : moins 1", "PV : moins 1")
    for gap in GAPS_MS:
        assert len(tap_twice(phone, "PV : moins 1", gap)) == 2
        phone.sees("À 0 PV")
        assert len(tap_twice(phone, "PV : plus 1", gap)) == 2
        phone.shows_pool("PV", "2/4")

        phone.tap("Force du taureau")
        assert tap_twice(phone, "Utiliser", gap) == ["Utiliser"]
        phone.tap("Voir la fiche")

        phone.roll("Poison", 2, 5, 6)
        phone.tab("Fiche")
        assert len(set(tap_twice(phone, "Antidote", gap))) == 1
        assert tap_twice(phone, "Par moi-même", gap) == ["Par moi-même"]
        phone.sees("Le remède a agi")
    phone.shows_pool("Techniques", "1/2")
    phone.shows_pool("PM", "2/10")


@pytest.mark.parametrize("gap", [100, 700])
def test_a_control_that_takes_the_place_of_another_ignores_the_second_tap(phone, gap):
    phone.resize(SMALLEST)
    phone.create("Brume")
    loaded_dice(phone, 1, 1, 1)
    phone.go("roll/poison")
    tap_twice(phone, "Lancer les dés", gap)
    phone.roll("Poison", 2, 5, 6)
    phone.sees("Mort à")
    tap_twice(phone, "Arrêt de jeu", gap)
    phone.tab("Fiche")
    phone.tap("PV : moins 1", "Journal")
    tap_twice(phone, "Annuler l’action : PV −1", gap)


def test_a_card_that_ends_leaves_its_result_until_the_next_action_elsewhere(demo):
    phone = demo.player("Ysolde")
    demo.site.stop()
    phone.page.clock.install()
    phone.page.reload()
    phone.tap("Force du taureau", "Utiliser", "Voir la fiche")
    phone.roll("Poison", 2, 5, 6)
    phone.tab("Fiche")
    below = phone.control("Écorce")
    before = below.bounding_box()
    phone.tap("Antidote", "Par moi-même")
    phone.sees("Le remède a agi")
    phone.page.clock.fast_forward("10:00")
    phone.sees("L’effet a pris fin", "Lutte 2")
    assert below.bounding_box() == before
    phone.tap("PV : moins 1")
    expect(phone.page.get_by_text("Le remède a agi")).to_have_count(0)
    assert below.bounding_box()["y"] < before["y"]


def test_keys_are_never_held_back_and_enter_in_a_name_creates_nothing(phone):
    phone.tap("Créer un personnage")
    phone.page.get_by_label("Nom", exact=True).press("Enter")
    phone.tap("2-4-3", "Créer la fiche")
    phone.control("PV : moins 1").focus()
    for _ in range(3):
        phone.page.keyboard.press("Enter")
    phone.shows_pool("PV", "1/4")
