"""The system's Firefox and WebKit, driven as a person would.

Playwright only drives its own builds of these two, which it downloads. Firefox speaks Marionette
by itself and WebKitGTK ships a WebDriver, so both come whole from the system's packages.
"""

import json
import os
import shutil
import subprocess
import time
from base64 import b64decode
from contextlib import ExitStack
from pathlib import Path

from marionette_driver.marionette import Marionette
from selenium import webdriver

from tests.sites import free_port

WIDTH, HEIGHT = 390, 844
PATIENCE_S = 60

# The name and role rules of the browser tests, reduced to what this app uses.
FIND = """
const [selector, name, region] = arguments;
const plain = (text) => text.replace(/\\s+/g, " ").trim();
const nameOf = (element) => plain(element.getAttribute("aria-label")
    || (element.labels?.[0] ?? element.querySelector("legend") ?? element).innerText
    || (element.querySelector("[role=img]")?.getAttribute("aria-label") ?? ""));
const named = (scope, selector, name) => [...scope.querySelectorAll(selector)].find((element) =>
    element.getClientRects().length && `${nameOf(element)} `.startsWith(`${name} `));
const scope = region ? named(document, "nav, section, fieldset", region) : document;
const found = scope && named(scope, selector, name);
if (!found || found.disabled || getComputedStyle(found).pointerEvents === "none") return null;
found.scrollIntoView({ block: "center" });
return found;
"""
NEXT_FRAME = """
window.drawn = false;
requestAnimationFrame(() => requestAnimationFrame(() => (window.drawn = true)));
"""
TEXT = "return document.querySelector(arguments[0])?.innerText.replace(/\\s+/g, ' ') ?? ''"


def program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, f"No {names[0]} on PATH: run `make tools`"
    return path


def throwaway_home(folder):
    """An environment in which a program reads and writes none of the user's settings."""
    folder.mkdir(parents=True, exist_ok=True)
    kept = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("XDG_", "WAYLAND_")) and not name.lower().endswith("_proxy")
    }
    return kept | {"HOME": str(folder), "LC_ALL": "C.UTF-8", "LANGUAGE": "en"}


class Browser:
    """What the two drivers share. Each adds `start`, `run`, `visit`, `reopen` and `screenshot`."""

    def __init__(self, folder):
        self.folder, self.env = folder, throwaway_home(folder)

    def __enter__(self):
        self.running = ExitStack()
        try:
            self.start()
        except BaseException:
            self.running.close()
            raise
        return self

    def __exit__(self, *_):
        self.running.close()

    def spawn(self, *command, **options):
        with (self.folder / "browser.log").open("ab") as log:
            process = subprocess.Popen(command, env=self.env, stdout=log, stderr=log, **options)
        self.running.callback(process.wait, PATIENCE_S)
        self.running.callback(process.terminate)
        return process

    def until(self, look, what):
        deadline = time.monotonic() + PATIENCE_S
        while not (found := look()):
            assert time.monotonic() < deadline, f"No {what!r} in: {self.text()}"
            time.sleep(0.1)
        return found

    def text(self, selector="body"):
        return self.run(TEXT, selector)

    def sees(self, *texts):
        for text in texts:
            self.until(lambda text=text: text in self.text(), text)

    def draws(self):
        """Wait until the screen has caught up with the page."""
        self.run(NEXT_FRAME)
        self.until(lambda: self.run("return window.drawn"), "frame")

    def find(self, selector, name, within=None):
        return self.until(lambda: self.run(FIND, selector, name, within), name)

    def tap(self, *names, within=None):
        for name in names:
            self.find("button, a", name, within).click()

    def tab(self, name):
        self.tap(name, within="Onglets")

    def type(self, label, text):
        self.find("input", label).send_keys(text)

    def reload(self):
        """From the page: Marionette's own refresh is a forced one, which skips the worker."""
        self.run("window.stale = true; setTimeout(() => location.reload())")
        self.until(lambda: self.run("return !window.stale"), "reload")


FIREFOX_PREFERENCES = {
    "ui.useOverlayScrollbars": 1,
    "toolkit.legacyUserProfileCustomizations.stylesheets": True,
    # No name resolves, so only the tests' own numeric address can be reached.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "browser.region.network.url": "",
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}


class Firefox(Browser):
    def start(self):
        port, profile = free_port(), self.folder / "profile"
        (profile / "chrome").mkdir(parents=True, exist_ok=True)
        # Lets the window be as narrow as a phone.
        (profile / "chrome/userChrome.css").write_text("* { min-width: 0 !important }")
        preferences = FIREFOX_PREFERENCES | {"marionette.port": port}
        lines = [f'user_pref("{k}", {json.dumps(v)});' for k, v in preferences.items()]
        (profile / "user.js").write_text("\n".join(lines))
        self.env["MOZ_DISABLE_NONLOCAL_CONNECTIONS"] = "1"
        firefox = program("firefox-esr", "firefox")
        self.process = self.spawn(firefox, "-headless", "-marionette", "-profile", profile)
        self.driver = Marionette(port=port)
        self.driver.start_session()
        self.running.callback(self.driver.delete_session, send_request=False)
        self.driver.set_window_rect(width=WIDTH, height=HEIGHT)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, arguments, sandbox=None)

    def visit(self, url):
        self.driver.navigate(url)

    def reopen(self, url):
        """Quit the browser, start it again and open the app."""
        self.driver._request_in_app_shutdown()
        self.process.wait(PATIENCE_S)
        self.running.close()
        self.start()
        self.visit(url)

    def screenshot(self, path):
        path.write_bytes(b64decode(self.driver.screenshot(full=False)))


class WebKit(Browser):
    def start(self):
        self.env |= {"DISPLAY": self._screen(), "NO_AT_BRIDGE": "1"}
        options = webdriver.WebKitGTKOptions()
        found = sorted(Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser"))
        assert found, "No MiniBrowser: run `make tools`"
        options.binary_location = str(found[0])
        options.add_argument("--automation")
        service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=self.env)
        self.driver = webdriver.WebKitGTK(options, service)
        self.running.callback(self.driver.quit)
        self.driver.set_window_size(WIDTH, HEIGHT)

    def _screen(self):
        """WebKitGTK has no headless mode. Xvfb picks a free display, and names it once it is up."""
        reader, writer = os.pipe()
        size = f"{WIDTH * 2}x{HEIGHT * 2}x24"
        arguments = ("-displayfd", str(writer), "-nolisten", "tcp", "-screen", "0", size)
        self.spawn(program("Xvfb"), *arguments, pass_fds=[writer])
        os.close(writer)
        with os.fdopen(reader) as display:
            return f":{int(display.readline())}"

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def visit(self, url):
        self.driver.get(url)

    def reopen(self, url):
        """Under automation no data outlives the browser, so this leaves the app and comes back."""
        self.visit("about:blank")
        self.visit(url)

    def screenshot(self, path):
        path.write_bytes(self.driver.get_screenshot_as_png())
