"""Looks at a screen in both languages, on narrow phones and with large text."""

from collections import defaultdict
from pathlib import Path

FAULTS = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
SMALLEST = {"width": 320, "height": 568}
USUAL = {"width": 390, "height": 844}
TEXT_SIZES = [100, 150, 200]
UNFOLD = """() => {
    window.folded = document.querySelectorAll("details:not([open])");
    for (const each of folded) each.open = true;
}"""
FOLD = "() => { for (const each of folded) each.open = false }"
CHOOSE = "(language) => document.querySelector(`button [lang=${language}]`).click()"
SPEAKS = "(label) => document.querySelector(`header [aria-label=${label}]`)"
SETTINGS = {"fr": "Réglages", "en": "Settings"}


class Inspector:
    """Keeps the addresses that it has looked at, and the faults of each."""

    def __init__(self):
        self.addresses, self.faults, self.settings = [], defaultdict(list), {}

    def visit(self, phone, path, text):
        phone.go(path)
        self.look(phone, text)

    def look(self, phone, text):
        """Once `text` shows, in French. All that is folded is opened meanwhile."""
        phone.sees(text)
        address = phone.page.url.partition("#/")[2]
        self.addresses.append(address)
        phone.page.evaluate(UNFOLD)
        for language, screens in (("fr", (USUAL, SMALLEST)), ("en", (SMALLEST, USUAL))):
            self.speak(phone, language)
            for screen in screens:
                if screen != phone.page.viewport_size:
                    phone.page.set_viewport_size(screen)
                for size, fault in phone.page.evaluate(FAULTS, TEXT_SIZES):
                    where = f"{language} {screen['width']} px {size}%"
                    self.faults[f"#/{address}: {fault}"].append(where)
        self.speak(phone, "fr")
        phone.page.evaluate(FOLD)

    def speak(self, phone, language):
        """The language is chosen in a second tab, so that the first stays as it is."""
        if phone not in self.settings:
            self.settings[phone] = phone.context.new_page()
            self.settings[phone].goto(f"{phone.url}/#/settings")
            self.settings[phone].get_by_text("English").wait_for()
            phone.page.bring_to_front()
        if not phone.page.evaluate(SPEAKS, SETTINGS[language]):
            self.settings[phone].evaluate(CHOOSE, language)
            phone.page.wait_for_function(SPEAKS, arg=SETTINGS[language], polling=5)

    def report(self):
        return "\n".join(f"{fault} ({', '.join(where)})" for fault, where in self.faults.items())
