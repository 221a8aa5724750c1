"""Moments, charges, cures, wards and armour, as the phone writes them."""

from itertools import product

import pytest

from besace_rules.effects import Danger, Helper, Means
from tests.client.grimoires import HOUR, entry
from tests.rules.stories import Story
from tests.sites import change

HP, MAIL = {"of": "hp"}, {"of": "counter", "counter": "mail0000"}
ARMOUR = {"name": "Cotte", "max": 2, "refill": "fight", "referee_only": False, "lost_first": True}
DICE = {"partial": [2, 5], "failure": [4, 5], "critical_failure": [6, 6]}
BOTH = ("self", "companion")
# The rule text's remedies, written out again. Those of a curse come after "reveal".
REMEDIES = {
    ("enchantment", "partial"): (("magic", "reason"), ("companion",)),
    ("enchantment", "failure"): (("magic",), ("companion",)),
    ("hemorrhage", "partial"): (("manual", "magic"), BOTH),
    ("hemorrhage", "failure"): (("manual", "magic"), ("companion",)),
    ("curse", "partial"): (("dispel", "exorcise", "resolve"), BOTH),
    ("curse", "failure"): (("exorcise", "resolve"), BOTH),
    ("curse", "critical_failure"): (("resolve",), ("self",)),
    ("poison", "partial"): (("antidote",), BOTH),
    ("poison", "failure"): (("antidote",), ("companion",)),
}


def case(steps, known=(), *, others=(), armour=False, role="player", before=()):
    """A character who knows or carries those entries, in a game that has the `others` too."""
    game = [change("put", None, field=f"entry.{e['id']}", value=e) for e in (*known, *others)]
    game += [change("put", None, field="counter.mail0000", value=ARMOUR)] * armour
    story = Story()
    for each in known:
        if "item" in each:
            story.referee("item", entry=each["id"], name=each["name"], by=2)
        else:
            story.referee("put", field=f"knows.{each['id']}", value={"name": "?", "known": True})
    return [[*story.changes, *before], game, steps, role]


@pytest.fixture
def play(phone):
    def steps(*given, known=(), **more):
        (frames,) = phone("play", case(given, known, **more))
        assert not any(grade for frame in frames for grade in frame["grades"])
        assert "not_allowed" not in review(frames[-1])
        return frames

    return steps


def review(frame):
    return [item["kind"] for item in frame["sheet"]["review"]]


def pool(frame, name="hp"):
    return frame["sheet"]["pools"][name]["current"]


def uses(frame):
    return [each["uses"]["current"] for each in frame["sheet"]["abilities"] if "uses" in each]


def armour(frame):
    return frame["sheet"]["counters"][0]["current"]


def struck(danger, outcome, **more):
    return ["rolling", entry("Coup", danger=danger, save=True, secret=False, **more), DICE[outcome]]


def cure(danger, means, name="Remede", **more):
    return entry(name, [("mp", 1)], cures=[{"danger": danger, "means": means, **more}])


def test_every_cure_obeys_the_outcome_tables_and_one_in_vain_costs_nothing(phone):
    kinds = list(product(Danger, DICE, Means, Helper, (False, True)))
    reveal = entry("Oeil", cures=[{"danger": "curse", "means": "reveal"}])

    def steps(danger, outcome, means, by, revealed):
        remedy = cure(danger, means)
        taking = ["using", remedy] if by == "self" else ["receiving", remedy, {"by": by}]
        return [struck(danger, outcome), *[["receiving", reveal]] * revealed, taking]

    answers = phone("play", *(case(steps(*each)) for each in kinds))
    for kind, (*_, last) in zip(kinds, answers, strict=True):
        danger, outcome, means, by, revealed = kind
        allowed, helpers = REMEDIES.get((danger, outcome), ((), ()))
        hidden = danger == "curse" and not revealed
        cured = by in helpers and means in allowed and not hidden
        reveals = by in helpers and means == "reveal" and hidden
        left = [bool(c["steps"]) for c in last["sheet"]["conditions"]]
        assert left == ([] if cured else [reveals or (danger == "curse" and revealed)]), kind
        assert pool(last, "mp") == 3 - (by == "self" and (cured or reveals)), kind


def test_a_cure_that_always_works_comes_before_the_table(play):
    panacea = cure("poison", "antidote", always=True)
    _, cured = play(struck("poison", "critical_failure"), ["using", panacea], known=[panacea])
    assert cured["sheet"]["status"] == "well"


def test_the_card_offers_what_can_cure_and_a_companion_may_pour_a_potion(play):
    potion = cure("poison", "antidote", "Fiole") | {"item": "used_up"}
    known = [cure("poison", "antidote"), cure("hemorrhage", "magic", "Suture"), potion]
    offered = [play(struck("poison", outcome), known=known)[0]["cures"] for outcome in DICE]
    assert offered == [[["Remede", ["self"]], ["Fiole", [*BOTH]]], [["Fiole", ["companion"]]], []]
    _, poured = play(
        struck("poison", "failure"), ["using", potion, {"by": "companion"}], known=known
    )
    assert (poured["sheet"]["status"], poured["sheet"]["items"][0]["quantity"]) == ("well", 1)


def test_a_referees_cure_counts_as_whoever_may_give_it(play):
    antidote, reveal = cure("poison", "antidote"), cure("curse", "reveal")
    steps = [struck("poison", "failure"), ["applying", antidote], ["applying", antidote]]
    steps += [struck("curse", "critical_failure"), ["applying", reveal]]
    _, cured, again, _, revealed = play(*steps, role="referee")
    assert (cured["sheet"]["status"], again["written"]) == ("well", [])
    assert revealed["sheet"]["conditions"][0]["steps"] == ["reveal"]


@pytest.mark.parametrize(
    ("more", "hp"),
    [({}, 1), ({"modifiers": [("hp", 2)]}, 2), ({"modifiers": [("hp", 2)], "length": HOUR}, 1)],
)
def test_revival_stands_a_character_up_with_what_it_gives(play, more, hp):
    life = entry("Vie", revives=True, **more)
    _, revived = play(["moving", HP, -3], ["receiving", life], others=[life])
    assert (revived["sheet"]["status"], pool(revived)) == ("well", hp)


def test_reviving_an_unconfirmed_death_goes_to_review_and_is_paid_once(play):
    life = entry("Vie", [("mp", 1)], revives=True)
    sudden = struck("poison", "failure", length={"unit": "ms", "amount": 1})
    *_, last = play(sudden, ["using", life], ["using", life], known=[life])
    assert (review(last), pool(last, "mp")) == (["late_cure"], 2)


def limited(name, refill, **more):
    return entry(name, uses={"max": 1, "refill": refill, **more})


LADDER = [
    *(
        limited(name, refill)
        for name, refill in zip("ABC", ("fight", "rest", "daily"), strict=True)
    ),
    limited("D", "period", period="lune"),
    limited("E", "period", period="Lune"),
]


def test_each_moment_refills_its_own_and_those_below_and_is_offered_only_when_it_would(play):
    spend = [["using", each] for each in LADDER]
    marks = [["marking", "fight"], ["undo"], ["marking", "rest"], ["marking", "Lune"]]
    frames = play(["moving", HP, -1], *spend, *marks, known=LADDER)
    assert frames[0]["moments"] == []
    assert [(uses(f), f["moments"]) for f in frames[-4:]] == [
        ([1, 0, 0, 0, 0], ["rest", "Lune"]),
        ([0, 0, 0, 0, 0], ["fight", "rest", "Lune"]),
        ([1, 1, 0, 0, 0], ["Lune"]),
        ([1, 1, 0, 1, 1], []),
    ]


def test_a_rest_ends_effects_and_gives_the_games_own_in_one_action(play):
    rage = entry("Rage", modifiers=[("grapple", 2)], lasts="fight")
    camp = entry("Camp", [("mp", 1)], [("hp", 1)], rest=True)
    steps = [["using", rage], struck("curse", "failure", lasts="rest"), ["moving", HP, -2]]
    *_, rested, undone = play(*steps, ["marking", "rest"], ["undo"], others=[rage, camp])
    seen = [(pool(f), pool(f, "mp"), len(f["endable"])) for f in (rested, undone)]
    assert seen == [(2, 2, 0), (1, 3, 2)]


def test_each_of_several_rests_gives_only_its_own_and_none_stops_a_countdown(play):
    rests = [
        entry(name, modifiers=[("hp", by)], rest=True) for name, by in (("Halte", 1), ("Nuit", 3))
    ]
    steps = [struck("poison", "failure", lasts="fight"), ["moving", HP, -2], ["marking", "Halte"]]
    last = play(*steps, others=rests)[-1]
    assert (pool(last), last["moments"], last["sheet"]["status"]) == (2, ["Halte", "Nuit"], "dying")


def test_an_effect_ends_with_its_last_charge(play):
    parry = entry("Parade", charges=2)
    frames = play(["using", parry], ["discharging"], ["discharging"], ["undo"], known=[parry])
    assert [[r["current"] for r in f["sheet"]["reserves"]] for f in frames] == [[2], [1], [], [1]]


def test_a_bearer_ends_no_effect_of_a_roll_or_a_referee(play):
    blind, mute = (entry(name, length=HOUR, words={"effect": name}) for name in ("Aveugle", "Muet"))
    (ruled,) = play(["applying", blind], role="referee")
    last = play(struck("curse", "failure"), ["receiving", mute], before=ruled["written"])[-1]
    assert last["endable"] == [False, False, True]


def test_a_ward_is_offered_while_it_can_be_paid_and_one_that_lasts_spares_later_rolls(play):
    once = limited("Estomac", "daily") | {"wards": ["poison"]}
    lasting = entry("Voile", [("mp", 1)], wards=["poison"], length=HOUR)
    steps = [["using", each, {"against": "poison"}] for each in (once, lasting)]
    first, second = (f["wards"] for f in play(*steps, known=[once, lasting]))
    assert ([e["name"] for e in first["usable"]], first.get("holding")) == (["Voile"], None)
    assert second["holding"]["name"] == "Voile"


def test_using_a_passive_does_not_double_it(play):
    tough = entry("Fort", modifiers=[("grapple", 1)], lasts="passive", wards=["poison"])
    (used,) = play(["using", tough], known=[tough])
    assert (used["sheet"]["grapple"], used["wards"]["holding"]["name"]) == (4, "Fort")


def test_a_loss_that_armour_took_moves_to_hp_and_leaves_the_spell_that_gave_it(play):
    frost = entry("Givre", modifiers=[("hp", -3), ("grapple", -1)], length=HOUR)
    steps = [["moving", HP, -1], ["piercing", {"mail0000": 1}], ["moving", HP, 1, True]]
    steps += [["receiving", frost], ["piercing", {"mail0000": 2}], ["undo"]]
    frames = play(*steps, armour=True, others=[frost])
    assert [(armour(f), pool(f)) for f in frames] == [
        (1, 3),
        (2, 2),
        (2, 3),
        (0, 2),
        (2, 0),
        (0, 2),
    ]
    assert frames[4]["sheet"]["grapple"] == 2


def test_a_stale_phones_wound_and_refill_give_what_their_authors_meant(play):
    def written(*steps, after):
        frames = play(*steps, armour=True, known=LADDER)
        return [c | {"order": c["order"] + after} for f in frames for c in f["written"]]

    def merged(*histories):
        changes = [each for history in histories for each in history]
        return play(["moving", HP, 0], armour=True, known=LADDER, before=changes)[0]

    # Each phone thinks that the armour is whole.
    first = written(["moving", HP, -2], ["using", LADDER[0]], after=0)
    wounded = merged(first, written(["moving", HP, -1], after=100))
    assert (armour(wounded), pool(wounded), review(wounded)) == (0, 2, [])
    rested = merged(first, written(["moving", MAIL, -1], ["marking", "fight"], after=100)[1:])
    assert (armour(rested), uses(rested)[0]) == (2, 1)
