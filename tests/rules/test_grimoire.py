"""What a game's own entries and counters do to a sheet."""

from besace_rules import Settings, fold, fold_game
from tests.rules.stories import MINUTE, Story
from tests.sites import change

TEN_MINUTES = {"unit": "ms", "amount": 10 * MINUTE}
BULL = {
    "id": "bull0000",
    "name": "Force du taureau",
    "length": TEN_MINUTES,
    "modifiers": [{"of": "grapple", "by": 2}],
}
BARK = {
    "id": "bark0000",
    "name": "Écorce",
    "length": TEN_MINUTES,
    "modifiers": [{"of": "hp", "by": 3}],
}
EYE = {
    "id": "eye00000",
    "name": "Mauvais œil",
    "revelation": "Une vieille rancune.",
    "modifiers": [{"of": "grapple", "by": -9}, {"of": "poison", "by": -1}],
}
EFFECT = {"name": "Mauvais œil", "danger": "curse", "lethal": False, "save": True, "secret": True}
EYE_REST = {"call": "Mauvais œil !", "modifiers": EYE["modifiers"]}
GAME = [
    change("set", None, field="effect.eye00000", value=EFFECT),
    change("put", None, field="entry.eye00000", value=EYE_REST),
    change("put", None, field="entry.bull0000", value={"name": "Force du taureau"}),
    change("secret", None, field="entry.wine0000", value={"name": "Vin du duc"}),
    *(
        change(
            "put", None, field=f"counter.{id_}", value={"name": name, "referee_only": False, **more}
        )
        for id_, name, more in [
            ("armour00", "Armure", {"max": 0, "refill": "event"}),
            ("faith000", "Foi", {"max": 2, "refill": "daily"}),
            ("xp000000", "XP", {"refill": "never"}),
        ]
    ),
]


def sheet(story, minute=0, game=GAME):
    return fold(story.changes, Settings(), minute * MINUTE, grimoire=fold_game(game).grimoire)


def apply(story, entry, minute=0, **more):
    return story.player("apply", minute, entry=entry, turn_seconds=60, **more)


def review(story, minute=0, game=GAME):
    return [item.kind for item in sheet(story, minute, game).review]


def counters(story, minute=0):
    return {c["name"]: (c["current"], c["max"]) for c in sheet(story, minute).counters}


def test_a_named_effect_is_an_entry_and_only_a_referees_changes_hold_a_hidden_one():
    bull, eye, wine = fold_game(GAME).grimoire.entries
    assert eye == {"id": "eye00000", **EYE_REST, **EFFECT}
    assert ("hidden" in bull, wine["hidden"]) == (False, True)
    removed = change("set", None, field="effect.eye00000", value=None, replaces=[GAME[0]["id"]])
    assert fold_game([*GAME, removed]).grimoire.entries == (bull, wine)


def test_two_referees_grants_both_count_and_a_players_own_does_not():
    story = Story()
    story.referee("put", field="knows.bull0000", value={"name": "Force", "known": True})
    story.referee(
        "put", field="knows.bark0000", value={"name": "Écorce", "known": True, "entry": BARK}
    )
    story.player("put", field="knows.eye00000", value={"name": "Œil", "known": True})
    assert [each["name"] for each in sheet(story).abilities] == ["Écorce", "Force du taureau"]
    assert story.review() == []


def test_a_players_description_never_replaces_a_referees():
    story = Story()
    story.player("put", field="about", value="Borgne.")
    assert sheet(story).about == "Borgne."
    ruled = story.referee(
        "put", 1, field="about", value="Noble.", replaces=[story.changes[-1]["id"]]
    )
    story.player("put", 2, field="about", value="Reine.", replaces=[ruled])
    assert sheet(story).about == "Noble."


def test_a_bonus_holds_for_its_duration_and_never_stacks_with_itself():
    story = Story()
    apply(story, BULL)
    apply(story, BULL, 5)
    assert [sheet(story, minute).grapple for minute in (6, 14, 15)] == [5, 5, 3]
    assert [(b.name, b.by) for b in sheet(story, 6).bonuses] == [("Force du taureau", 2)]
    assert (len(sheet(story, 6).effects), sheet(story, 6).conditions) == (1, ())


def test_undoing_a_cost_undoes_what_it_paid_for():
    story = Story()
    cost = story.player("adjust", pool="mp", by=-1)
    apply(story, BULL, parts=[cost])
    story.player("undo", change=cost)
    assert (sheet(story).grapple, sheet(story).pools["mp"].current) == (3, 3)


def test_a_rolled_effect_holds_as_its_outcome_says_and_tells_its_revelation():
    for dice, grapple, poison, nature in [
        ((5, 6), 0, 2, None),
        ((1, 2), 3, 3, None),
        ((1, 1), 3, 3, EYE["revelation"]),
    ]:
        story = Story()
        roll = story.roll("curse", dice)
        apply(story, EYE, condition=roll)
        now = sheet(story)
        (curse,) = now.conditions + now.past
        assert (now.grapple, now.scores["poison"], curse.nature) == (grapple, poison, nature)
        assert now.fields["poison"] == 3


def test_revealing_a_curse_shows_its_text_with_no_referee():
    story = Story()
    effect = {"id": "eye00000", "name": "Mauvais œil", "save": True, "secret": True}
    roll = story.roll("curse", (5, 6), effect=effect)
    apply(story, EYE, condition=roll)
    story.player("remedy", condition=roll, means="reveal", by="self")
    assert (sheet(story).conditions[0].nature, review(story)) == (EYE["revelation"], [])


def test_a_roll_is_held_to_the_modified_score():
    story = Story(poison=4)
    story.referee("apply", entry=EYE | {"length": TEN_MINUTES}, turn_seconds=60)
    story.roll("poison", (1, 1), 5)
    assert story.review(5) == []
    story.roll("poison", (1, 1), 10)
    assert story.review(10) == ["wrong_score"]


def test_a_timed_gain_is_a_reserve_whose_lapse_never_wounds():
    story = Story()
    story.player("adjust", pool="hp", by=-2)
    story.player("count", 1, of="hp", by=-2, reserve=apply(story, BARK))
    assert [(r.of, r.current, r.max) for r in sheet(story, 2).reserves] == [("hp", 1, 3)]
    assert (sheet(story, 10).reserves, sheet(story, 10).pools["hp"].current) == ((), 1)


def test_counters_refill_daily_or_at_each_event_or_never():
    story = Story()
    story.referee("put", field="counter.armour00", value={"name": "Armure", "size": 4})
    story.referee("put", field="counter.xp000000", value={"name": "XP", "size": 10})
    story.player("count", of="counter", counter="armour00", by=-3, max=4, event=1)
    story.player("count", of="counter", counter="faith000", by=-1, max=2, until=5 * MINUTE, event=1)
    story.referee("count", of="counter", counter="xp000000", by=2, lasting=True, event=1)
    assert counters(story) == {"Armure": (1, 4), "Foi": (1, 2), "XP": (12, None)}
    assert counters(story, 5)["Foi"] == (2, 2)
    story.referee("event", 9, number=2, keep=[])
    assert counters(story, 9) == {"Armure": (4, 4), "Foi": (2, 2), "XP": (12, None)}


def test_a_forced_cost_goes_to_review_once():
    for cost in ({"pool": "mp", "by": -4}, {"pool": "hp", "by": -4}):
        story = Story()
        paid = story.player("adjust", **cost)
        story.player("use", entry="bull0000", name="Force", forced=True, parts=[paid])
        assert story.review() == ["overspent"]
    story = Story()
    story.player("count", of="counter", counter="faith000", by=-3, max=2)
    assert story.review() == ["overspent"]
