"""Joining a game in a browser, and seeing that it has synced."""

from playwright.sync_api import expect


def enter(phone, code):
    phone.go("join")
    phone.page.get_by_label("Code ou lien").fill(code)
    phone.tap("Rejoindre")


def shows_sheet(phone, name):
    expect(phone.page.get_by_role("heading", name=name, level=1)).to_be_visible()


def is_level(phone, timeout=None):
    status = phone.page.get_by_role("banner")
    expect(status).to_contain_text("Synchro", timeout=timeout)
    expect(status).not_to_contain_text("À envoyer", timeout=timeout)
