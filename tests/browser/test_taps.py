from playwright.sync_api import expect


def touch(phone, name, times=2):
    """A finger that taps where the control was, without waiting to see what is there now."""
    control = phone.control(name).first
    control.click(trial=True)
    box = control.bounding_box()
    # A busy machine must not stretch the gaps: the page's time stands still in between.
    session = phone.context.new_cdp_session(phone.page)
    session.send("Animation.setPlaybackRate", {"playbackRate": 0})
    for drift in range(times):
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        phone.page.touchscreen.tap(x + 4 * drift, y - 4 * drift)
        phone.page.wait_for_timeout(200)
    session.send("Animation.setPlaybackRate", {"playbackRate": 1})


def test_a_second_tap_lands_on_the_same_counter_or_on_nothing(phone):
    phone.create("Brume")
    phone.tap("Techniques : moins 1", "PM : moins 1")
    touch(phone, "PV : moins 1", times=4)
    phone.sees("Sans connaissance")
    touch(phone, "PV : plus 1")
    phone.shows_pool("PV", "2/3")
    phone.shows_pool("Techniques", "2/3")
    phone.tap("Journal")
    touch(phone, "Annuler l’action : PV +1")
    expect(phone.page.get_by_text("Annulée")).to_have_count(1)


def test_keys_are_never_held_back_and_enter_in_a_name_creates_nothing(phone):
    phone.tap("Créer un personnage")
    phone.page.get_by_label("Nom", exact=True).press("Enter")
    phone.tap("2-4-3", "Créer la fiche")
    phone.control("PV : moins 1").focus()
    for _ in range(3):
        phone.page.keyboard.press("Enter")
    phone.shows_pool("PV", "1/4")
