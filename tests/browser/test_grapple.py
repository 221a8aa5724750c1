from playwright.sync_api import expect


def call(phone, side, value):
    phone.tap(str(value), within=phone.group(side))


def test_bare_numbers_give_the_winner_the_steps_and_the_hands(phone):
    with phone.budget(3):
        phone.tab("Lutte")
        call(phone, "Attaque", 4)
        call(phone, "Défense", 3)
    phone.sees("Propulsion · 3 pas", "même les mains pleines", "1 main libre", "2 mains libres")
    call(phone, "Défense", 11)
    call(phone, "Défense", 11)
    phone.page.reload()
    phone.sees("La défense résiste", "4 contre 12 · écart de 8")


def test_a_tie_changes_nothing_unless_the_game_says_otherwise(phone):
    phone.go("grapple/4/4")
    phone.sees("Égalité : rien ne change")
    phone.choose("Égalité en Lutte", "L’attaque l’emporte")
    phone.go("grapple/4/4")
    phone.sees("Propulsion · 0 pas")


def test_a_third_attacker_is_refused_against_a_player_but_not_against_crew_or_an_object(phone):
    phone.go("grapple/4+2/7")
    phone.tap("Cumuler")
    call(phone, "Attaque", 3)
    for target in ("Animation", "Objet"):
        phone.tap("Joueur")
        phone.sees("2 personnes au plus")
        phone.tap(target)
        phone.sees("9 contre 7", "Propulsion · 6 pas")
    phone.tap("Retirer")
    phone.sees("6 contre 7")


def test_quick_taps_past_ten_all_count_and_the_key_stays_under_the_finger(phone):
    phone.resize({"width": 320, "height": 568})
    phone.go("grapple/4/_")
    key = phone.group("Défense").get_by_role("button", name="11+")
    key.evaluate("(key) => key.scrollIntoView({ block: 'end' })")
    box = key.bounding_box()
    for pause in (100, 300, 700, 0):
        phone.page.touchscreen.tap(box["x"] + 28, box["y"] + 28)
        phone.page.wait_for_timeout(pause)
    expect(phone.page.get_by_text("4 contre 14")).to_be_in_viewport()
