"""How many poor pictures of a code the app reads, against zxing-cpp. See `docs/scanning.md`."""

import base64
import io
import random
from statistics import median

import zxingcpp
from PIL import Image
from playwright.sync_api import sync_playwright

from tests.benchmarks.folds import HERE
from tests.benchmarks.server import Figure
from tests.browser.phones import chromium
from tests.client.conftest import BUNDLE, run_node
from tests.photographs import CONDITIONS, photograph

PICTURES = 30  # of each subject in each condition


def link(dice):
    return b"https://besace.example.org/#/join/" + bytes(dice.choices(b"ABCDEFGH23456789", k=14))


def frame(dice):
    return b"\xbe" + dice.randbytes(299)


SUBJECTS = [("card", link, 24), ("card", link, 30), ("card", link, 35), ("frame", frame, 56)]


def reads(page, make, width_mm, condition, number):
    """Whether zxing-cpp reads one picture, then the app, then the app's first look alone."""
    dice = random.Random(f"{width_mm} {condition} {number}")
    content = make(dice)
    jpeg = photograph(content, width_mm, dice.random(), **CONDITIONS[condition])
    found = zxingcpp.read_barcode(Image.open(io.BytesIO(jpeg)), zxingcpp.BarcodeFormat.QRCode)
    looks = page.evaluate("(jpeg) => looksAt(jpeg)", base64.b64encode(jpeg).decode())
    right = [look["read"] == content.decode("latin-1") for look in looks]
    return (bool(found and found.bytes == content), any(right), right[0]), looks


def scanning(folder):
    script = folder / "scanning.js"
    run_node("-e", BUNDLE, HERE / "scanning.ts", script, cwd=HERE.parents[1] / "pwa")
    times = {}
    with sync_playwright() as driver:
        page = driver.chromium.launch(executable_path=chromium(False)).new_page()
        page.add_script_tag(path=script)
        for name, make, width_mm in SUBJECTS:
            for condition in CONDITIONS:
                results = [reads(page, make, width_mm, condition, n) for n in range(PICTURES)]
                zxing, app, plain = map(sum, zip(*(right for right, _ in results), strict=True))
                what = f"Of {PICTURES} {condition} {name}s of {width_mm} mm ({plain} unsharpened)"
                yield Figure(what, app, zxing, "", "0.9×", app >= 0.9 * zxing)
                for _, looks in results:
                    for rank, look in enumerate(looks):
                        times.setdefault(rank, []).append(look["ms"])
    plain, *sharpened = (round(median(each)) for each in times.values())
    yield Figure("The slowest look, against the plain one", max(sharpened), plain, "ms", "-", True)


BENCHMARKS = {"reads": scanning}
