"""A phone whose camera sees another's screen, through Chromium's fake video device."""

import base64
import re
from typing import NamedTuple

import segno
import zxingcpp
from playwright.sync_api import expect

from tests.browser.joining import is_level
from tests.payloads import from_text

WIDTH, HEIGHT = 640, 480
NOTHING = bytes(WIDTH * HEIGHT)
# Lets a test hold an animation still, and keeps every camera stream that the app opens.
WATCH = """{
    const repeat = setInterval;
    window.setInterval = (tick, delay) => repeat(() => {
        if (window.still) return;
        window.lastDelay = delay;
        tick();
    }, delay);
    window.tracks = [];
    const devices = navigator.mediaDevices;
    const open = devices?.getUserMedia.bind(devices);
    if (open) devices.getUserMedia = async (wanted) => {
        const stream = await open(wanted);
        window.tracks.push(...stream.getTracks());
        return stream;
    };
}"""
NEXT_FRAME = """(code) => new Promise((resolve) => {
    const observer = new MutationObserver(() => {
        window.still = true;
        observer.disconnect();
        resolve(window.lastDelay);
    });
    observer.observe(code, { attributes: true, subtree: true });
    window.still = false;
})"""
# The whole screen, a little askew and blurred, against a dark background.
PHOTOGRAPH = """async ([png, width, height]) => {
    const bytes = Uint8Array.from(atob(png), (c) => c.charCodeAt(0));
    const screen = await createImageBitmap(new Blob([bytes]));
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.fillRect(0, 0, width, height);
    context.translate(width / 2, height / 2);
    context.rotate(0.1);
    context.filter = "blur(0.6px)";
    context.drawImage(screen, -screen.width / 2, -screen.height / 2);
    const { data } = context.getImageData(0, 0, width, height);
    let grey = "";
    for (let at = 0; at < data.length; at += 4) {
        grey += String.fromCharCode(0.3 * data[at] + 0.59 * data[at + 1] + 0.11 * data[at + 2]);
    }
    return btoa(grey);
}"""


class Film(NamedTuple):
    pictures: list[bytes]
    milliseconds: int  # of one round of the frames
    payload: bytes

    def sizes(self):
        """The bytes in each frame, according to another decoder than the app's."""
        images = (memoryview(picture).cast("B", (HEIGHT, WIDTH)) for picture in self.pictures)
        return [len(zxingcpp.read_barcode(image).bytes) for image in images]


def film(phone):
    """Every frame of the bundle that the phone shows, as its screen draws it."""
    expect(phone.page.get_by_role("img", name="Code QR", exact=True)).to_be_visible()
    counter = phone.page.get_by_text("Image", exact=False).filter(has_text=" sur ")
    count = int(counter.inner_text().split()[-1]) if counter.count() else 1
    return Film(*_photograph(phone.page, count), from_text(shown_text(phone)))


def film_catch_up(phone, count):
    """That many of the frames, which never come round."""
    return Film(*_photograph(phone.page, count), b"")


def _photograph(page, count):
    code = page.get_by_role("img", name="Code QR", exact=True)
    page.evaluate("window.still = true")
    box = code.bounding_box()
    clip = {"x": 0, "y": box["y"] - 40, "width": 390, "height": box["height"] + 80}
    pictures, milliseconds = [], 0
    for _ in range(count):
        png = base64.b64encode(page.screenshot(clip=clip)).decode()
        pictures.append(base64.b64decode(page.evaluate(PHOTOGRAPH, [png, WIDTH, HEIGHT])))
        milliseconds += code.evaluate(NEXT_FRAME) if count > 1 else 0
    page.evaluate("window.still = false")
    return pictures, milliseconds


def shown_text(phone):
    return phone.page.get_by_label("Texte à envoyer").input_value()


def printed(content):
    """A picture of a QR code that the app did not draw."""
    modules = list(segno.make_qr(content).matrix_iter(scale=5))
    lines = [bytes(0 if dark else 255 for dark in row).center(WIDTH, b"\xff") for row in modules]
    return b"".join(lines).ljust(WIDTH * HEIGHT, b"\xff")


def aim(phone, pictures):
    """What the camera will see, round and round, from the next time that it opens."""
    colour = b"\x80" * (WIDTH * HEIGHT // 2)
    header = f"YUV4MPEG2 W{WIDTH} H{HEIGHT} F5:1 Ip A1:1 C420jpeg\n".encode()
    # A camera that is still open keeps the file that it had.
    new = phone.view.with_suffix(".new")
    new.write_bytes(header + b"".join(b"FRAME\n" + picture + colour for picture in pictures))
    new.replace(phone.view)
    # The app keeps the camera for a while after a scan.
    if not phone.page.locator("video").count():
        phone.page.evaluate("window.tracks?.forEach((track) => track.stop())")


def scan(phone, pictures):
    phone.go("sheet")
    expect(phone.page.get_by_role("heading", name="Scanner")).to_be_hidden()
    aim(phone, pictures)
    phone.tap("Scanner")


def accept(phone, button="Accepter"):
    # A loaded machine drops video frames, and reads them on a later round.
    expect(phone.control(button)).to_be_visible(timeout=90_000)
    phone.tap(button)
    phone.page.wait_for_url(lambda url: "#/scan" not in url)


def paste(phone, text):
    phone.go("sheet")
    expect(phone.page.get_by_role("heading", name="Scanner")).to_be_hidden()
    # The last code in view would race with the text.
    if hasattr(phone, "view"):
        aim(phone, [NOTHING])
    phone.go("scan")
    phone.page.get_by_text("Sans caméra", exact=True).click()
    phone.page.get_by_label("Texte reçu").fill(text)
    phone.tap("Lire le texte")


def saved_file(phone):
    with phone.page.expect_download() as download:
        phone.tap("Enregistrer un fichier")
    return download.value.path().read_bytes()


def unlock(phone, code):
    phone.page.get_by_label("Code d’arbitre").fill(code)
    phone.tap(re.compile("^Ouvrir$"))


def live_cameras(phone, count):
    live = "(count) => tracks.filter((track) => track.readyState === 'live').length === count"
    phone.page.wait_for_function(live, arg=count)


def with_camera(new_phone, url, view, code=None, *, scripts=(), allowed=True, **options):
    """A phone that is ready offline, and has joined with `code` if there is one."""
    answer = "--use-fake-ui-for-media-stream" + ("" if allowed else "=deny")
    camera = ["--use-fake-device-for-media-stream", f"--use-file-for-fake-video-capture={view}"]
    path = f"join/{code}" if code else ""
    phone = new_phone(url, path, args=[answer, *camera], scripts=[WATCH, *scripts], **options)
    phone.view = view
    aim(phone, [NOTHING])
    if code:
        is_level(phone, timeout=60_000)
    if "camp.test" not in url:
        phone.wait_until_ready_offline()
    return phone
