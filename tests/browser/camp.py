"""A game filled through the API, for the tests of a referee's screens."""

import time

from playwright.sync_api import expect

from tests.browser.joining import enter, is_level
from tests.browser.refereeing import MINUTE
from tests.sites import change

HOUR = 60 * MINUTE


def ago(milliseconds):
    return time.time_ns() // 1_000_000 - milliseconds


def loaded_dice(phone, *faces):
    """The next dice that the app throws show these faces. Ids stay random."""
    phone.page.evaluate(
        """(faces) => {
            const fair = crypto.getRandomValues.bind(crypto);
            crypto.getRandomValues = (bytes) =>
                bytes.length === 1 && faces.length ? bytes.fill(faces.shift() - 1) : fair(bytes);
        }""",
        list(faces),
    )


def failed_roll(character, danger, *, at=None, role="referee", **length):
    """`turns=3` for a lethal danger, `ms=HOUR` or `permanent=0` for the others."""
    [(unit, amount)] = length.items()
    return change(
        "roll",
        character,
        **{"role": role, "at": at, "danger": danger, "score": 3, "dice": [5, 6], "event": 1},
        **{"criticals": False, "outcome": "failure", "lethal": unit == "turns"},
        **{"turn_seconds": 60, "length": {"unit": unit, "amount": amount}},
    )


def rows(phone, name):
    return phone.page.get_by_role("region", name=name).get_by_role("listitem")


class Camp:
    def __init__(self, site, new_phone):
        self.site, self.new_phone = site, new_phone
        self.codes = site.new_game()
        self.office = site.join(self.codes["referee_code"].replace("-", ""))

    def add(self, name, **fields):
        return self.office.add_character(name=name, **fields)[0]

    def set(self, **fields):
        self.office.send(*(change("set", None, field=f, value=v) for f, v in fields.items()))

    def sheet(self, name):
        return next(sheet for sheet in self.office.sheets() if sheet["name"] == name)

    def stored(self, kind):
        """The server's changes of that kind, whoever sent them."""
        log = self.site.join(self.office.joined["code"]).catch_up()
        return [each for each in log if each["kind"] == kind]

    def join(self, code, **options):
        phone = self.new_phone(self.site.url, **options)
        enter(phone, code)
        is_level(phone)
        return phone

    def referee(self, path="", **options):
        phone = self.join(self.codes["referee_code"], **options)
        expect(phone.page.get_by_role("navigation", name="Arbitre")).to_be_visible()
        phone.go(f"referee/{path}")
        return phone
