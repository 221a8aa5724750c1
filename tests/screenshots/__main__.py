"""Retakes every picture of docs/screenshots, from the sample game on a Saturday evening."""

import tempfile
import time
from contextlib import ExitStack
from datetime import datetime
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.phones import PHONE, Phone
from tests.browser.refereeing import Demo
from tests.screenshots.album import SCALE
from tests.screenshots.weekend import Weekend
from tests.sites import Site

SATURDAY = datetime.fromisoformat("2027-06-05T20:30-04:00")
# Phones set their clocks by the server's, so both are moved by as much.
SERVER_CLOCK = "import time\nreal = time.time_ns\ntime.time_ns = lambda: real() + {} * 10**6\n"
PHONE_CLOCK = "{{ const real = Date.now; Date.now = () => real() + {} }}"


def retake(playwright, language):
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        shift = round((SATURDAY.timestamp() - time.time()) * 1000)
        (folder / "sitecustomize.py").write_text(SERVER_CLOCK.format(shift))
        env = {"PYTHONPATH": str(folder), "TZ": PHONE["timezone_id"]}
        site = stack.enter_context(Site(folder / "site", env=env))

        def new_phone(url, path="", **options):
            options |= {"locale": f"{language}-CA", "device_scale_factor": SCALE}
            scripts = [PHONE_CLOCK.format(shift)]
            phone = Phone(playwright, tempfile.mkdtemp(dir=folder), url, scripts=scripts, **options)
            stack.callback(phone.close)
            return phone.start(path)

        Weekend(Demo(site, new_phone), language).play()


with sync_playwright() as running:
    for each in ("fr", "en"):
        retake(running, each)
