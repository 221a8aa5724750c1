"""A referee's phone on the sample game, and the gestures of the referee's tab."""

import json
import re
import time

from playwright.sync_api import expect

MINUTE = 60_000
LAPTOP = {"width": 1280, "height": 800}


def minutes_ago(minutes):
    return time.time_ns() // 1_000_000 - minutes * MINUTE


class Demo:
    """`besace demo`, with a referee's access through the API to prepare it and to check it."""

    def __init__(self, site, new_phone):
        self.site, self.new_phone = site, new_phone
        self.codes = json.loads(site.run("demo", "--json").stdout)
        self.api = site.join(self.codes["referee_code"])
        self.ids = {sheet["name"]: sheet["id"] for sheet in self.api.sheets()}

    def id(self, name):
        [found] = [each for full, each in self.ids.items() if name in full]
        return found

    def sheet(self, name):
        [found] = [sheet for sheet in self.api.sheets() if sheet["name"].startswith(name)]
        return found

    def changes(self, name, kind):
        own = (self.id(name), kind)
        return [c for c in self.api.catch_up() if (c["character"], c["kind"]) == own]

    def code(self, name):
        return self.changes(name, "code")[-1]["data"]["code"]

    def phone(self, code, name):
        phone = self.new_phone(self.site.url, f"join/{code}")
        phone.sees(name)
        phone.wait_until_ready_offline()
        return phone

    def referee(self):
        return self.phone(self.codes["referee_code"], "Brunehaut")

    def player(self, name):
        return self.phone(self.code(name), name)


def sync(*phones):
    """The signal comes back on each phone in turn, and all that waited is sent."""
    for phone in phones:
        with phone.page.expect_response("**/api/v1/sync"):
            phone.page.evaluate("dispatchEvent(new Event('online'))")
        expect(phone.page.get_by_role("banner")).not_to_contain_text("À envoyer")


def give_name(phone, name):
    section(phone, "Fiches")
    unfold(phone.page, "Quel est ton prénom")
    phone.page.get_by_label("Prénom").fill(name)
    phone.tap("Signer ainsi")
    expect(phone.page.get_by_text("Quel est ton prénom")).to_have_count(0)


def region(phone, name):
    return phone.page.get_by_role("region", name=name)


def sections(phone):
    return phone.page.get_by_role("navigation", name="Arbitre")


def section(phone, name):
    phone.tap(name, within=sections(phone))


def search(phone, text):
    phone.page.get_by_role("searchbox", name="Chercher").fill(text)


def lists(phone, *names):
    rows = phone.page.get_by_role("list", name="Fiches").get_by_role("listitem")
    expect(rows).to_have_text([re.compile(f"^{re.escape(name)}") for name in names])


def open_sheet(phone, name):
    section(phone, "Fiches")
    phone.tap(name)
    expect(region(phone, "Arbitrer")).to_be_visible()


def unfold(scope, summary):
    scope.locator("summary", has_text=summary).filter(visible=True).first.click()


def edit(phone, **values):
    """On a character's screen. The keys are the fields' labels."""
    phone.tap("Modifier")
    for label, value in values.items():
        phone.page.get_by_role("textbox", name=re.compile(f"^{label}")).fill(value)
    phone.tap("Enregistrer")
    expect(region(phone, "Arbitrer")).to_be_visible()


def shown_code(scope):
    code = scope.get_by_role("status", name="Code", exact=True)
    expect(code).to_have_text(re.compile(r"^\w{4}(-\w{4}){2,3}$"))
    return code.inner_text()
