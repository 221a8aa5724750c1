"""Codes and devices."""

import re

from playwright.sync_api import expect

from tests.browser.cameras import paste, shown_text
from tests.browser.joining import enter, is_level
from tests.browser.refereeing import open_sheet, region, section, shown_code, sync, unfold
from tests.sites import change


def joins(site, code):
    body = {"code": code, "device_name": "Test"}
    return site.request("POST", "/api/v1/join", body).status == 200


def replace(phone, card):
    old = shown_code(card)
    unfold(card, "Remplacer ce code")
    phone.tap("Remplacer pour de bon", within=card)
    expect(card).not_to_contain_text(old)
    return old


def test_codes_are_shown_and_replaced_with_no_signal(site, demo):
    referee = demo.referee()
    site.stop()
    open_sheet(referee, "Gauvain")
    referee.tap("Code")
    card = region(referee, "Code du personnage")
    old = [replace(referee, card)]
    new = [shown_code(card)]
    referee.sees(f"{site.url}/#/join/{new[0].replace('-', '')}")

    section(referee, "Plus")
    referee.tap("Codes et appareils")
    referee.sees("Pas de réseau")
    invitation, own = region(referee, "Code d’invitation"), region(referee, "Code d’arbitre")
    old.append(replace(referee, invitation))
    new.append(shown_code(invitation))
    expect(own.get_by_role("status")).to_be_hidden()
    unfold(own, "Montrer le code")
    old.append(replace(referee, own))
    new.append(shown_code(own))

    site.start()
    sync(referee)
    referee.sees("Cet appareil")
    assert [len(code) for code in new] == [14, 14, 19]
    assert [joins(site, code) for code in old + new] == [False] * 3 + [True] * 3


def test_revoking_a_device_replaces_the_code_that_it_used(site, demo):
    old = demo.code("Gauvain")
    lost, bystander = site.join(old), site.join(demo.code("Ysolde"))
    referee = demo.referee()
    referee.go("referee/access")
    devices = region(referee, "Appareils").get_by_role("listitem")
    expect(devices).to_have_count(4)
    site.stop()
    for device in (devices.filter(has_text="Gauvain"), devices.filter(has_text="Test").first):
        unfold(device, "Révoquer")
        referee.tap("Révoquer pour de bon", within=device)
        expect(device).to_contain_text("Révoqué")
    referee.audit()
    unfold(referee.page, "Montrer le code")
    new = [shown_code(region(referee, "Code d’arbitre"))]
    open_sheet(referee, "Gauvain")
    referee.tap("Code")
    new.append(shown_code(referee.page))

    site.start()
    sync(referee)
    statuses = [each.request("GET", "characters").status for each in (lost, demo.api, bystander)]
    assert statuses == [403, 403, 200]
    codes = [old, demo.codes["referee_code"], *new]
    assert [joins(site, code) for code in codes] == [False, False, True, True]


def test_a_phone_is_one_row_until_it_leaves_or_loses_all_its_access(site, demo):
    colleague = {"name": "Camille", "access": demo.api.joined["device"]}
    demo.api.send(change("put", None, field="device.testing0", value=colleague))
    lost, referee = demo.player("Gauvain"), demo.referee()
    for name in ("Brunehaut", "Ysolde"):
        enter(lost, demo.code(name))
        expect(lost.page.get_by_role("heading", name=name, level=1)).to_be_visible()
        is_level(lost)
    sync(referee)
    referee.go("referee/access")
    devices = region(referee, "Appareils").get_by_role("listitem")
    expect(devices.filter(has_text="Gauvain")).to_contain_text("Brunehaut")
    site.stop()
    referee.restart("referee/access")
    devices = region(referee, "Appareils").get_by_role("listitem")
    expect(devices).to_contain_text(["Camille · Arbitre", "Gauvain"])
    lost.go("status")
    card = region(lost, "Brunehaut")
    unfold(card, "Retirer Brunehaut")
    lost.tap("Retirer de ce téléphone", within=card)
    expect(card).to_have_count(0)

    site.start()
    with lost.page.expect_response("**/api/v1/leave"):
        lost.page.evaluate("dispatchEvent(new Event('online'))")
    is_level(lost)
    sync(referee)
    row = devices.filter(has_text="Gauvain")
    expect(row).to_contain_text("Ysolde")
    expect(row).not_to_contain_text("Brunehaut")
    expect(devices).to_have_count(3)
    codes = [demo.code(name) for name in ("Gauvain", "Brunehaut", "Ysolde")]
    unfold(row, "Révoquer")
    expect(row).to_contain_text(re.compile("Cartes à réimprimer.*Gauvain.*Brunehaut.*Ysolde"))
    referee.audit()
    referee.tap("Révoquer pour de bon", within=row)
    expect(row).to_contain_text("Révoqué")
    sync(referee)
    listed = demo.api.request("GET", "devices").json["devices"]
    assert [each["revoked"] for each in listed if each["character"]] == [True] * 3
    assert [joins(site, code) for code in codes] == [False] * 3

    lost.tab("Fiche")
    lost.tap("PV : moins 1")
    lost.sees("À envoyer")
    lost.tap("Montrer à l’arbitre")
    paste(referee, shown_text(lost))
    referee.sees("Un téléphone révoqué a écrit")


def test_revoking_a_referee_can_replace_every_code_that_the_phone_had(site, demo):
    referee = demo.referee()
    old = [demo.code("Gauvain"), demo.code("Ysolde"), demo.codes["invitation_code"]]
    player = site.join(old[0])
    referee.go("referee/access")
    row = region(referee, "Appareils").get_by_role("listitem").filter(has_text="Test").first
    unfold(row, "Révoquer")
    expect(row).to_contain_text("réimprimer l’affiche et toutes les cartes")
    referee.tap("Révoquer et remplacer tous les codes")
    expect(row).to_contain_text("Révoqué")
    sync(referee)
    assert [joins(site, code) for code in old] == [False] * 3
    assert player.request("GET", "characters").status == 200


def test_the_gate_sees_with_no_signal_which_phones_need_mending(site, demo):
    site.join(demo.code("Gauvain"))
    current = demo.player("Ysolde")
    sync(current)
    said = demo.api.request("GET", "devices").json["devices"][-1]
    assert (said["outdated"], said["ready"]) == (False, True)
    phone = {"key": "unready0", "version": said["version"], "ready": False}
    site.join(demo.code("Brunehaut"), phone=phone)
    demo.api.send(
        change("checkin", demo.id("Gauvain"), present=False, event=demo.sheet("Gauvain")["event"])
    )
    referee = demo.referee()
    referee.sees("Ancienne version")
    site.stop()
    referee.restart("referee")
    roster = referee.page.get_by_role("list", name="Fiches").get_by_role("listitem")
    expect(roster.filter(has_text="Pas prêt hors ligne")).to_contain_text(["Brunehaut"])
    expect(roster.filter(has_text="Ancienne version")).to_contain_text(["Gauvain"])
    roster.filter(has_text="Gauvain").get_by_role("button").click()
    expect(region(referee, "Sur place")).to_contain_text("Ancienne version")
    referee.go("referee/access")
    devices = region(referee, "Appareils").get_by_role("listitem")
    expect(devices.filter(has_text="Gauvain")).to_contain_text("Ancienne version")
    expect(devices.filter(has_text="Ysolde")).not_to_contain_text("Ancienne version")
