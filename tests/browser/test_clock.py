import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.joining import enter, is_level, shows_sheet

HOURS = pytest.mark.parametrize("error", [7200, -7200], ids=["two hours on", "two hours back"])


@HOURS
def test_setting_the_clock_mid_countdown_leaves_the_time_that_was_left(phone, error):
    phone.page.clock.install()
    phone.page.reload()
    phone.create("Brume")
    phone.roll("Poison", 2, 5, 6)
    phone.page.clock.fast_forward("02:00")
    expect(phone.page.get_by_role("timer")).to_contain_text("4 tours")
    phone.page.clock.set_system_time(phone.page.evaluate("Date.now()") / 1000 + error)
    phone.go("log")
    phone.sees("Compte à rebours recalé")
    phone.tab("Fiche")
    phone.page.reload()
    expect(phone.page.get_by_role("timer")).to_contain_text("4 tours")


@HOURS
def test_learning_the_servers_time_mid_countdown_gives_everyone_the_true_deadline(
    site, phone, error
):
    referee = site.join(site.new_game()["referee_code"])
    enter(phone, referee.add_character()[1])
    shows_sheet(phone, "Aliénor")
    phone.wait_until_ready_offline()
    phone.close()
    site.stop()
    phone.scripts.append(f"{{ const now = Date.now; Date.now = () => now() + {error}000 }}")
    phone.start()
    before = time.time()
    phone.roll("Poison", 2, 5, 6)
    after = time.time()

    site.start()
    phone.restart("log")
    phone.sees("Compte à rebours recalé")
    is_level(phone)
    phone.tab("Fiche")
    expect(phone.page.get_by_role("timer")).to_contain_text(re.compile("[56] tours"))
    [condition] = referee.sheets()[0]["conditions"]
    assert before - 3 <= condition["deadline"] / 1000 - 360 <= after + 3
