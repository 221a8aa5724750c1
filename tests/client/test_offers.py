"""Entries and monsters in QR codes."""

import json
import random
from pathlib import Path

from besace_rules import Means
from besace_rules.fields import ENTRY, MOMENTS, WORDS
from besace_rules.veil import unveiled
from tests.client.grimoires import COUNTERS, EYE, GAME, HOUR, entry
from tests.rules.stories import Story
from tests.sites import change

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


def mask(index):
    return (index * 167 + 89) & 255


def values(copy):
    return {draft["data"]["field"]: draft["data"]["value"] for draft in copy["drafts"][1:]}


def test_an_offer_carries_the_effect_its_source_and_its_counters_but_not_the_cost(phone):
    cast = EYE | {"costs": [{"of": "mp", "amount": 2}], "call": "Œil !", "hidden": True}
    (offer,) = phone("offer", [cast, COUNTERS, {"source": "Aliénor 🗡"}])
    assert (offer["entry"], offer["source"], offer["cut"]) == (EYE, "Aliénor 🗡", False)
    assert offer["counters"] == [{"id": "faith000", "name": "Foi"}]


def test_text_is_cut_to_300_bytes_and_the_rules_never_are(phone):
    texts = [letter * size for letter in "aé🗡" for size in range(1, 1001, 37)]
    long = [EYE | {"name": text[:120], "description": text} for text in texts]
    offers = phone("offer", *([each, COUNTERS, {"source": each["name"]}] for each in long))
    for given, offer in zip(long, offers, strict=True):
        assert len(offer["code"]) <= 300
        assert offer["cut"] == (offer["entry"] != given or offer["source"] != given["name"])
        assert all(offer["entry"][key] == EYE[key] for key in ("id", "modifiers", "length"))
    (offer,) = phone("offer", [EYE | {"description": "Long. " * 150}, COUNTERS])
    assert offer["entry"]["revelation"] == EYE["revelation"]
    assert (offer["entry"]["description"][-1], len(offer["code"]) > 295) == ("…", True)


def test_an_entry_that_no_still_code_can_hold_moves_on_a_screen(phone):
    counters = [{"id": f"{n:040}", "name": "Compteur"} for n in range(0, 120, 10)]
    greedy = entry("Tout", modifiers=[(each["id"], 1) for each in counters])
    (offer,) = phone("offer", [greedy, counters])
    assert ("code" in offer, offer["cut"], offer["onScreen"]["entry"]) == (False, True, greedy)


def test_a_damaged_payload_is_refused_or_read_as_something_valid(phone):
    chance = random.Random(11)
    codes = [
        phone(
            "offer",
            [
                EYE | {"item": "kept"},
                COUNTERS,
                {"source": "Zoé", "serial": "serial00", "quantity": 2},
            ],
        )[0]["code"]
    ]
    codes += phone("monster", [troll(EYE), GAME, True])[0]["frames"]
    payloads = ["o", "m", "O\1\1\2", "M\1\1\2\1\2"]
    for whole in (code[10:] for code in codes * 300):
        at = chance.randrange(1, len(whole))
        byte = chr(ord(chance.choice("\0\1\2\3\4\5\6-9x\xff")) ^ mask(at - 1))
        payloads.append(whole[:at] + byte + whole[at + 1 :])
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
    assert "duc" not in json.dumps(card["drafts"])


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


WAND = {
    **EYE,
    **{"call": "Pouf !", "category": "Objet", "item": "used_up", "target": "other", "save": False},
    "costs": [{"of": "item", "entry": "sage0000", "name": "Sauge", "amount": 2}],
    "modifiers": [
        *({"of": "hp", "by": 2, "mode": mode} for mode in ("max", "fill", "returns", "direct")),
        {"of": "item", "entry": "coin0000", "name": "Écus", "by": 9999},
    ],
    **{"uses": {"max": 2, "refill": "period", "period": "lune"}, "lasts": "rest", "charges": 3},
    "cures": [{"danger": "poison", "means": means, "always": True} for means in Means],
    **{"dispels": ["Sommeil"], "revives": True, "wards": ["curse", "poison"], "rest": True},
    "words": {key: f"({key})" for key in WORDS["fields"] if key != "requires"},
    "details": [{"name": "Portée", "value": "5 pas"}],
}
GIFT = {"by": "companion", "serial": "serial00", "quantity": 3}


def test_a_gift_carries_every_key_that_play_needs(phone):
    assert set(ENTRY["fields"]) - set(WAND) == {"veiled", "position", "price", "requires", "raises"}
    moments = [WAND | {"lasts": m, "uses": {"max": 1, "refill": m}} for m in MOMENTS]
    items = [WAND, WAND | {"lasts": "passive"}, *moments]
    gifts = phone("offer", *([each, COUNTERS, GIFT] for each in items))
    assert [each["onScreen"] for each in gifts] == [
        GIFT | {"entry": each, "counters": []} for each in items
    ]


def test_an_offer_says_whether_a_phone_made_it_and_defines_the_hidden_items_that_it_gives(phone):
    coin, other = (entry(name, item="kept") | {"id": f"{name}0000"} for name in ("coin", "rope"))
    chest = entry("Coffre", words={"effect": "Aveuglé", "cost": "une clé"})
    chest["modifiers"] = WAND["modifiers"][-1:]
    more = {"serial": "serial00", "items": [coin, other]}
    tag, cast = phone("offer", [chest, [], more], [EYE, COUNTERS, more | {"by": "companion"}])
    assert (tag.get("by"), tag["serial"], tag["items"]) == (None, "serial00", [coin])
    assert tag["entry"] == chest | {"words": {"effect": "Aveuglé"}}
    assert (cast["by"], cast.keys() & more.keys()) == ("companion", set())


def test_a_camera_app_reads_no_word_and_an_older_phone_asks_to_be_updated(phone):
    (offer,) = phone("offer", [EYE, COUNTERS, {"source": "La coupe"}])
    (card,) = phone("monster", [troll(EYE), GAME, True])
    for payload in (offer["code"][10:], card["payload"]):
        assert [w for w in ("Mauvais", "rancune", "cible", "coupe", "Troll") if w in payload] == []
        # To format 2, what starts with neither capital is a bundle, whose 17th byte is its version.
        assert (payload[0] in "OM", ord(payload[16]) > 1) == (False, True)


def test_a_field_of_a_later_version_refuses_the_code(phone):
    fields = "entry000\2Soin" + "\1" * 6
    answers = phone("readPayload", *(["O" + fields + more] for more in ("", "\1x")))
    assert [each.get("refused") for each in answers] == [None, "newer"]


def test_a_monster_carries_its_items_its_armour_and_the_age_of_its_grimoire(phone):
    armour = {"name": "Armure", "max": 0, "refill": "fight", "referee_only": False}
    armour |= {"lost_first": True, "position": 2, "description": "Se perd d’abord."}
    game = [change("put", None, at=777, field="counter.armour00", value=armour)]
    story = Story()
    story.referee("put", field="counter.armour00", value={"name": "Armure", "size": 3})
    story.referee("item", entry=WAND["id"], name="Baguette", by=4, copy=WAND)
    (copy,) = phone("monster", [story.changes, game, False])
    create, counter, item = (draft["data"] for draft in copy["drafts"])
    assert (create["monster"], counter["value"]["counter"]) == (777, armour)
    assert (item["by"], unveiled(item["copy"]), "revelation" in item["copy"]) == (4, WAND, False)


def test_printed_codes_still_read(phone):
    samples = json.loads(SAMPLES.read_text("utf-8"))
    frames = [[[bytes.fromhex(each["frame"]).decode("latin-1")]] for each in samples]
    offer, monster = phone("read", *frames)
    assert monster["drafts"][0]["data"].pop("monster") == 0
    assert all(draft["data"].pop("replaces") == [] for draft in monster["drafts"][1:])
    assert [offer, monster] == [each["reads"] for each in samples]


def test_codes_printed_in_format_3_still_read(phone):
    printed = json.loads((SAMPLES.parents[1] / "v3/codes.json").read_text("utf-8"))["printed"]
    frames = [[[bytes.fromhex(each["frame"]).decode("latin-1")]] for each in printed]
    assert phone("read", *frames) == [each["reads"] for each in printed]
