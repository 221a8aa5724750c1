"""A large game as a catch-up file, on a phone that has never met the server.

Run it with `python -m tests.benchmarks.catch_up`.
"""

import random
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.benchmarks.browser_profile import HELD, career
from tests.benchmarks.server_load import send_all
from tests.browser.cameras import saved_file, unlock
from tests.browser.joining import is_level
from tests.browser.phones import Phone
from tests.sites import Site, new_id

CHARACTERS, CHANGES_EACH = 200, 200


@contextmanager
def timed(what, phone):
    """The main thread's own time, which a busy machine changes less than the clock's."""
    session = phone.context.new_cdp_session(phone.page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})
    start = time.monotonic()
    yield
    metrics = session.send("Performance.getMetrics")["metrics"]
    [busy] = [each["value"] for each in metrics if each["name"] == "TaskDuration"]
    print(f"{what:32}{busy:6.1f} s of processor, {time.monotonic() - start:.1f} s in all")
    session.detach()


def measure(site, giver, taker):
    code, dice = site.new_game()["referee_code"], random.Random(1)
    careers = [career(dice, new_id(), CHANGES_EACH) for _ in range(CHARACTERS)]
    send_all(site.join(code), [change for changes in careers for change in changes])
    is_level(giver.start(f"join/{code}"), timeout=600_000)
    for phone in (giver, taker.start("scan")):
        phone.wait_until_ready_offline()
        phone.context.set_default_timeout(600_000)
    site.stop()
    with timed("Make the file", giver):
        giver.go("referee/catch-up")
        file = saved_file(giver)
    print(f"{'Its size':32}{len(file) / 1e6:6.1f} MB")
    chosen = {"name": "besace.txt", "mimeType": "text/plain", "buffer": file}
    with timed("Read, decrypt and check it", taker):
        taker.page.get_by_label("Ouvrir un fichier").set_input_files(chosen)
        unlock(taker, code)
        taker.control("Accepter").wait_for()
    with timed("Merge it", taker):
        taker.tap("Accepter")
        expect(taker.page.get_by_role("progressbar")).to_be_visible()
        taker.page.wait_for_url("**/referee")
    assert taker.page.evaluate(HELD) == giver.page.evaluate(HELD) >= CHARACTERS * CHANGES_EACH


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Site(folder) as site, sync_playwright() as driver:
        giver, taker = (Phone(driver, Path(folder) / name, site.url) for name in ("a", "b"))
        with closing(giver), closing(taker):
            measure(site, giver, taker)
