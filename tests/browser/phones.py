"""A real Chromium at phone size, driven as a person would."""

import re
import shutil
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

AXE = Path(__file__).parents[2] / "pwa/node_modules/axe-core/axe.min.js"
THEMES = ("sunlight", "dark", "night")
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
# Nothing but loopback resolves. camp.test is loopback too, but an insecure origin.
ARGUMENTS = [
    "--host-resolver-rules=MAP camp.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
]
FEWER_PROCESSES = [
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
]
PHONE = {
    "viewport": {"width": 390, "height": 844},
    "has_touch": True,
    "locale": "fr-CA",
    "timezone_id": "America/Toronto",
}
SMALL_TARGETS = """() => [...document.querySelectorAll("button, .button, nav a, input, select")]
    .map((control) => [control, control.getBoundingClientRect()])
    .filter(([control, { width, height }]) =>
        width && control.checkVisibility() && Math.min(width, height) < 43.5)
    .map(([control]) => control.outerHTML.slice(0, 120))"""

expect.set_options(timeout=15_000)


def chromium(whole=True):
    """The whole browser, or its headless shell: the same engine, at a third of the cost."""
    names = ("chromium", "chromium-browser", "google-chrome")
    if not whole:
        names = ("chromium-headless-shell", "chrome-headless-shell", *names)
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, "No Chromium on PATH: run `make tools`"
    return path


class Phone:
    """A browser with a profile of its own, which survives `restart`. It counts taps.

    Only a `whole` browser knows whether an app can be installed.
    """

    def __init__(self, playwright, profile, url, *, args=(), scripts=(), whole=True, **options):
        self.url, self.taps, self.errors = url, 0, []
        self.scripts = list(scripts)  # run before the app, on every page
        self._launch = lambda: playwright.chromium.launch_persistent_context(
            profile,
            executable_path=chromium(whole),
            args=[*ARGUMENTS, *([] if whole else FEWER_PROCESSES), *args],
            **{**PHONE, **options},
        )
        self.context = None

    def start(self, path=""):
        self.context = self._launch()
        self.context.set_default_timeout(20_000)
        self.context.on("weberror", lambda error: self.errors.append(str(error.error)))
        self.context.on("console", self._note_violation)
        for script in self.scripts:
            self.context.add_init_script(script)
        self.page = self.context.pages[0]
        self.page.goto(f"{self.url}/#/{path}" if path else self.url)
        expect(self.page.get_by_role("navigation").last).to_be_visible()
        return self

    def _note_violation(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def close(self):
        if self.context:
            self.context.close()
            self.context = None

    def restart(self, path=""):
        self.close()
        return self.start(path)

    def go(self, path):
        """Type an address, such as "referee/review". This is no tap."""
        self.page.evaluate("(path) => { location.hash = `/${path}` }", path)

    def control(self, name, within=None):
        """The button or link whose name starts with these words."""
        if isinstance(name, str):
            words = r"\s+".join(re.escape(word).replace("/", r"\/") for word in name.split())
            name = re.compile(rf"^{words}(?![\wÀ-ÿ])")
        scope = within or self.page
        return scope.get_by_role("button", name=name).or_(scope.get_by_role("link", name=name))

    def tap(self, *names, within=None):
        for name in names:
            self.control(name, within).click()
            self.taps += 1

    def tab(self, name):
        self.tap(name, within=self.page.get_by_role("navigation").last)

    @contextmanager
    def budget(self, taps):
        before = self.taps
        yield
        assert self.taps - before <= taps

    def group(self, name):
        return self.page.get_by_role("group", name=name)

    def sees(self, *texts):
        for text in texts:
            expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def shows_pool(self, name, value):
        expect(self.page.get_by_role("status", name=name, exact=True)).to_have_text(value)

    def wait_until_ready_offline(self):
        status = self.page.get_by_role("banner")
        expect(self.control("Disponible hors ligne", status)).to_be_visible(timeout=60_000)

    def create(self, name, build="3-3-3", mental=None):
        """Build a character that belongs to no game."""
        self.go("characters/new")
        self.page.get_by_label("Nom", exact=True).fill(name)
        self.tap(build)
        if mental:
            self.page.get_by_text("Valeurs libres").click()
            self.tap(*["Mental : plus 1"] * (mental - int(build[-1])))
        self.tap("Créer la fiche")
        expect(self.page.get_by_role("heading", name=name)).to_be_visible()

    def choose(self, setting, option):
        """Change one of the rules' settings from its default."""
        self.go("settings")
        select = self.page.get_by_role("combobox", name=setting)
        select.select_option(label=option)
        expect(select).to_have_accessible_name(re.compile("Règle maison"))

    def import_file(self, content):
        self.go("settings")
        with self.page.expect_file_chooser() as chooser:
            self.tap("Importer un fichier")
        chooser.value.set_files(
            {"name": "besace.json", "mimeType": "text/plain", "buffer": content}
        )

    def roll(self, danger, *dice):
        """From the sheet, enter real dice: two, then the countdown's if it is asked for."""
        self.tab("Fiche")
        self.tap(danger, within=self.page.get_by_role("region", name="Résistances"))
        self.tap("Entrer mon résultat")
        for die, face in zip(("Premier", "Deuxième", "compte à rebours"), dice, strict=False):
            self.tap(str(face), within=self.group(die))
        self.page.wait_for_url(re.compile("#/roll/result/"))

    def hide(self, hidden=True):
        """Put the app out of sight, or bring it back."""
        self.page.evaluate(
            """(value) => {
                Object.defineProperty(document, "hidden", { value, configurable: true });
                document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
            }""",
            hidden,
        )

    def resize(self, size):
        """The app hears of a new size only with the next frame."""
        self.page.set_viewport_size(size)
        self.page.evaluate(
            "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )

    def audit(self):
        """No serious axe finding in any theme, no small control, and no sideways scrolling."""
        page = self.page
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE.read_text(encoding="utf-8"))
        for theme in THEMES:
            # A theme changes only colours, so the other rules run once.
            only = {} if theme == THEMES[0] else {"runOnly": COLOUR_RULES}
            violations = page.evaluate(
                """async ([theme, only]) => {
                    const { dataset } = document.documentElement;
                    const before = dataset.theme;
                    dataset.theme = theme;
                    const { violations } = await axe.run({ resultTypes: ["violations"], ...only });
                    dataset.theme = before;
                    return violations
                        .filter(({ impact }) => impact === "serious" || impact === "critical")
                        .map(({ id, nodes }) => [id, nodes[0].html, nodes[0].failureSummary]);
                }""",
                [theme, only],
            )
            assert not violations, f"{page.url} in the {theme} theme: {violations}"
        size = page.viewport_size
        self.resize({"width": 320, "height": 640})
        small = page.evaluate(SMALL_TARGETS)
        assert not small, f"{page.url} has controls under 44 px: {small}"
        for text_size in ("200%", ""):
            width = page.evaluate(
                """(size) => {
                    document.documentElement.style.fontSize = size;
                    return document.documentElement.scrollWidth;
                }""",
                text_size,
            )
            assert width <= 320, f"{page.url} is {width} px wide at {text_size or '100%'} text"
        self.resize(size)
