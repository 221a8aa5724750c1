"""The scanner on imitations of an iPhone, an Android phone and an old Chrome, and in poor light."""

import io
import zlib

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.cameras import HEIGHT, WIDTH, accept, live_cameras, paste, printed, scan
from tests.browser.joining import shows_sheet
from tests.browser.test_handover_scanner import ruling, says
from tests.payloads import as_text, frames
from tests.photographs import photograph
from tests.server.table import Table

# WebKit minds whether a request comes while a tap is being handled.
IPHONE = """{
    window.requests = [];
    const open = navigator.mediaDevices.getUserMedia;
    navigator.mediaDevices.getUserMedia = async (wanted) => {
        requests.push(window.event?.type === "click" ? "tap" : "no tap");
        if (window.denies) throw new DOMException("", "NotAllowedError");
        return open(wanted);
    };
}"""
ANDROID = """window.BarcodeDetector = class {
    async detect() {
        window.detections = (window.detections ?? 0) + 1;
        if (window.sees === "hangs") await new Promise(() => {});
        if (window.sees === "fails") throw new DOMException("", "NotSupportedError");
        return window.sees.map((rawValue) => ({ rawValue }));
    }
}"""
OLD_BROWSER = "delete window.CompressionStream; delete window.DecompressionStream"


@pytest.fixture
def table(site):
    return Table(site)


def test_the_camera_is_asked_for_within_a_tap_and_kept_between_two_scans(table, camera_phone):
    phone = camera_phone(table.code, scripts=[IPHONE])
    page = phone.page
    page.clock.install()

    def wait_out_the_camera():
        expect(page.locator("video")).to_be_hidden()
        live_cameras(phone, 1)
        page.clock.fast_forward(20_000)
        live_cameras(phone, 0)

    scan(phone, [printed(*frames(ruling(table)))])
    expect(phone.control("Accepter")).to_be_visible(timeout=60_000)
    phone.tap("Fermer")
    expect(phone.control("Accepter")).to_be_visible(timeout=60_000)
    assert page.evaluate("requests.splice(0).length") == 1

    wait_out_the_camera()
    phone.tap("Fermer")
    accept(phone)
    wait_out_the_camera()
    page.evaluate("window.denies = true")
    phone.tap("Scanner")
    says(phone, "L’accès à la caméra est bloqué")
    page.evaluate("window.denies = false")
    phone.tap("Réessayer")
    live_cameras(phone, 1)
    assert page.evaluate("requests") == ["tap"] * 3


def test_androids_detector_reads_cards_and_never_spoils_a_frame(site, table, camera_phone):
    phone = camera_phone(scripts=[ANDROID])
    phone.page.evaluate("(link) => { window.sees = [link] }", f"{site.url}/#/join/{table.code}")
    phone.tap("Scanner")
    shows_sheet(phone, "Aliénor")

    first, second = frames(ruling(table), 2)
    garbled = ["Unknown encoding", "", second.decode(errors="replace")]
    for sees in (garbled, "fails", "hangs"):
        phone.page.evaluate("(sees) => { window.sees = sees; window.detections = 0 }", sees)
        scan(phone, [printed(first)])
        expect(phone.page.get_by_role("status").filter(has_text="1 sur 2")).to_be_visible()
        assert phone.page.evaluate("detections")
        expect(phone.page.get_by_role("alert").filter(has_text="code")).to_have_count(0)


def test_a_code_is_read_through_blur_in_poor_light(camera_phone):
    poor = {"blur": (0.5, 0.5), "tilt": (5, 5), "white": (60, 60)}
    jpeg = photograph("https://menu.example/taverne/plats-du-jour/soupes", 45, 1, **poor)
    middle = Image.open(io.BytesIO(jpeg)).crop((0, 555, 1080, 1365)).resize((WIDTH, HEIGHT))
    phone = camera_phone()
    scan(phone, [middle.tobytes()])
    says(phone, "pas un code de Besace")


def test_a_browser_without_compression_streams_reads_a_bundle_of_any_length(table, camera_phone):
    phone = camera_phone(table.code, scripts=[OLD_BROWSER])
    good = ruling(table)
    start, json = good[:17], zlib.decompress(good[17:], wbits=-15)
    paste(phone, as_text(good[:-9]))
    says(phone, "abîmé")
    paste(phone, as_text(start + zlib.compress(b" " * 5_000_000, wbits=-15)))
    says(phone, "trop volumineux")
    paste(phone, as_text(start + zlib.compress(b" " * 900_000 + json, wbits=-15)))
    accept(phone)
    phone.shows_pool("PV", "2/3")
