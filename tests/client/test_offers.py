"""Entries and monsters in QR codes."""

import json
import random
from pathlib import Path

from tests.client.grimoires import COUNTERS, EYE, GAME, HOUR, entry
from tests.rules.stories import Story

SAMPLES = Path(__file__).parents[1] / "compatibility" / "v2" / "offers.json"


def troll(*entries):
    story = Story(name="Troll du pont", hp_bonus=6, poison=5)
    story.referee("put", field="about", value="Lent, et craint le feu.")
    story.referee("put", field="counter.armour00", value={"name": "Armure", "size": 3})
    story.referee("note", text="Le duc le paie.")
    story.player("adjust", pool="hp", by=-2)
    for each in entries:
        value = {"name": each["name"], "known": True, "entry": each}
        story.referee("put", field=f"knows.{each['id']}", value=value)
    return story.changes


def values(copy):
    return {draft["data"]["field"]: draft["data"]["value"] for draft in copy["drafts"][1:]}


def test_an_offer_carries_the_effect_its_source_and_its_counters_but_not_the_cost(phone):
    cast = EYE | {"costs": [{"of": "mp", "amount": 2}], "call": "Œil !", "hidden": True}
    (offer,) = phone("offer", [cast, COUNTERS, "Aliénor 🗡"])
    assert (offer["entry"], offer["source"], offer["cut"]) == (EYE, "Aliénor 🗡", False)
    assert offer["counters"] == [{"id": "faith000", "name": "Foi"}]


def test_text_is_cut_to_300_bytes_and_the_rules_never_are(phone):
    texts = [letter * size for letter in "aé🗡" for size in range(1, 1001, 37)]
    long = [EYE | {"name": text[:120], "description": text} for text in texts]
    offers = phone("offer", *([each, COUNTERS, each["name"]] for each in long))
    for given, offer in zip(long, offers, strict=True):
        assert len(offer["code"]) <= 300
        assert offer["cut"] == (offer["entry"] != given or offer["source"] != given["name"])
        assert all(offer["entry"][key] == EYE[key] for key in ("id", "modifiers", "length"))
    (offer,) = phone("offer", [EYE | {"description": "Long. " * 150}, COUNTERS])
    assert offer["entry"]["revelation"] == EYE["revelation"]
    assert (offer["entry"]["description"][-1], len(offer["code"]) > 295) == ("…", True)


def test_an_entry_that_no_still_code_can_hold_has_none(phone):
    counters = [{"id": f"{n:040}", "name": "Compteur"} for n in range(0, 120, 10)]
    greedy = entry("Tout", modifiers=[(each["id"], 1) for each in counters])
    assert phone("offer", [greedy, counters]) == [{"cut": True}]


def test_a_damaged_payload_is_refused_or_read_as_something_valid(phone):
    chance = random.Random(11)
    codes = [phone("offer", [EYE, COUNTERS, "Zoé"])[0]["code"]]
    codes += phone("monster", [troll(EYE), GAME, True])[0]["frames"]
    payloads = ["O", "M", "O\1\1\2", "M\1\1\2\1\2"]
    for whole in (code[10:] for code in codes * 300):
        at = chance.randrange(1, len(whole))
        payloads.append(whole[:at] + chance.choice("\0\1\2\3\4\5-9x\xff") + whole[at + 1 :])
        payloads.append(whole[:at])
    answers = phone("readPayload", *([each] for each in payloads))
    assert {each.get("refused") for each in answers} == {None, "damaged", "newer"}
    assert all(each["refused"] == "damaged" for each in answers[:4])


def test_a_monster_is_the_sheet_and_what_it_knows_with_no_wound_and_no_note(phone):
    club = entry("Massue", [("techniques", 1)], [("hp", -2)], target="other", call="Choc !")
    card, screen = phone("monster", *([troll(club), GAME, still] for still in (True, False)))
    assert card == screen
    assert (len(card["frames"]), card["cut"], card["leftOut"]) == (1, False, [])
    fields = card["drafts"][0]["data"]
    assert (fields["name"], fields["hp_bonus"], fields["poison"]) == ("Troll du pont", 6, 5)
    copy = values(card)
    assert set(copy) == {"about", f"knows.{club['id']}", "counter.armour00", "counter.faith000"}
    assert (copy[f"knows.{club['id']}"]["entry"], copy["counter.armour00"]["size"]) == (club, 3)
    assert "duc" not in card["frames"][0]


def test_a_card_says_what_it_leaves_out_and_a_screen_leaves_out_nothing(phone):
    spells = [
        entry(f"Sort{n}", [("mp", 1)], [("hp", 3)], length=HOUR, description="Long. " * 50)
        for n in "ABCDEFGH"
    ]
    card, screen = phone("monster", *([troll(*spells), GAME, still] for still in (True, False)))
    kept = [value["name"] for field, value in values(card).items() if field.startswith("knows")]
    assert ([len(frame) <= 300 for frame in card["frames"]], card["cut"]) == ([True], True)
    assert (kept + card["leftOut"], len(kept) >= 3) == ([each["name"] for each in spells], True)
    assert [values(screen)[f"knows.{each['id']}"]["entry"] for each in spells] == spells


def test_printed_codes_still_read(phone):
    samples = json.loads(SAMPLES.read_text("utf-8"))
    frames = [[[bytes.fromhex(each["frame"]).decode("latin-1")]] for each in samples]
    assert phone("read", *frames) == [each["reads"] for each in samples]
