"""A season: what requests, answers and awards do to a sheet."""

import pytest

from besace_rules import Settings, fold, fold_game
from tests.rules.stories import Story

XP = "experience"
MENTAL = [{"of": "mental", "by": 1}]


def grimoire(refill="never"):
    game = Story()
    counter = {"name": "XP", "refill": refill, "referee_only": True}
    game.referee("put", field=f"counter.{XP}", value=counter)
    for name in ("Healing0", "Lockpick"):
        game.referee("put", field=f"entry.{name}", value={"name": name})
    return fold_game(change | {"character": None} for change in game.changes[1:]).grimoire


class Season(Story):
    def ask(self, entry="Healing0", amount=3, **more):
        price = {"counter": XP, "amount": amount}
        return self.player("request", entry=entry, name=entry, price=price, event=1, **more)

    def answer(self, request, approved=True, **more):
        return self.referee("answer", request=request, approved=approved, **more)

    def award(self, amount, event=1, **more):
        value = {"event": event, "counter": XP, "name": "XP", "amount": amount}
        return self.referee("put", field=f"award.event-{event:04}", value=value, **more)

    def sheet(self, minute=0, start=5):
        return fold(self.changes, Settings(starting_xp=start), 0, grimoire=grimoire())

    def state(self):
        sheet = self.sheet()
        known = [each["name"] for each in sheet.abilities]
        return sheet.counters[0]["current"], known, [item.kind for item in sheet.review]


@pytest.fixture
def story():
    return Season()


def test_a_request_holds_its_price_and_gives_nothing_until_it_is_approved(story):
    request = story.ask()
    assert story.state() == (2, [], ["request"])
    assert story.sheet().to_json()["requests"] == [
        {"id": request, "entry": "Healing0", "name": "Healing0", "price": 3, "state": "pending"}
    ]
    story.answer(request)
    assert story.state() == (2, ["Healing0"], [])


def test_a_request_that_is_sent_back_or_withdrawn_frees_its_price(story):
    story.answer(story.ask(), False, comment="Trouve un maître")
    story.player("undo", change=story.ask("Lockpick"))
    assert story.state() == (5, [], [])
    assert [each["state"] for each in story.sheet().requests] == ["returned"]


def test_two_approvals_charge_and_raise_once(story):
    request = story.ask(raises=MENTAL)
    story.answer(request)
    story.answer(request)
    assert story.state() == (2, [], [])
    assert (story.sheet().fields["mental"], story.sheet().pools["mp"].max) == (4, 4)


def test_answers_that_differ_leave_the_request_in_review(story):
    request = story.ask()
    answers = [story.answer(request), story.answer(request, False)]
    assert story.state() == (2, [], ["request"])
    story.answer(request, replaces=answers)
    assert story.state() == (2, ["Healing0"], [])


def test_a_refund_gives_the_price_back_and_takes_what_it_bought(story):
    for request in (story.ask(), story.ask("advance0", 2, raises=MENTAL)):
        story.answer(request, False, refund=True, replaces=[story.answer(request)])
    assert story.state() == (5, [], [])
    assert story.sheet().fields["mental"] == 3


def test_a_player_cannot_take_back_what_a_referee_approved(story):
    request = story.ask()
    story.answer(request)
    story.player("undo", change=request)
    assert story.state() == (2, ["Healing0"], [])


def test_the_same_points_spent_twice_reach_review_and_stay_owed(story):
    story.ask(instant=True)
    second = story.ask("Lockpick", 4, instant=True)
    assert story.state() == (0, ["Healing0", "Lockpick"], ["overdrawn"])
    story.referee("settle", change=second)
    story.award(3)
    assert story.state() == (1, ["Healing0", "Lockpick"], [])


def test_an_entry_that_two_phones_bought_reaches_review(story):
    story.ask(amount=1, instant=True)
    story.ask(amount=1, instant=True)
    assert story.state() == (3, ["Healing0"], ["bought_twice"])


def test_undoing_what_passed_at_once_reaches_review(story):
    story.player("undo", change=story.ask(instant=True))
    assert story.state() == (5, [], ["cancelled_purchase"])


def test_a_referee_can_withdraw_an_entry_that_was_bought(story):
    story.answer(story.ask())
    story.referee("put", field="knows.Healing0", value={"name": "Soin", "known": False})
    assert story.state() == (2, [], [])


def test_a_higher_maximum_keeps_the_wounds(story):
    story.player("adjust", pool="hp", by=-1)
    story.answer(story.ask(raises=[{"of": "endurance", "by": 1}]))
    assert story.sheet().pools["hp"].current == 3
    story.player("adjust", pool="hp", by=-3)
    assert story.sheet().status == "unconscious"


def test_a_roll_with_a_raised_score_is_not_odd(story):
    story.answer(story.ask(raises=[{"of": "poison", "by": 1}]))
    story.roll("poison", [1, 2], score=4)
    assert story.state()[2] == []


@pytest.mark.parametrize(("value", "review"), [(6, []), (4, ["lost_raise"]), (2, ["lost_raise"])])
def test_a_later_set_is_the_value_and_one_that_hides_an_advance_is_asked(story, value, review):
    story.answer(story.ask(raises=MENTAL))
    story.referee("set", field="mental", value=value)
    assert (story.sheet().fields["mental"], story.state()[2]) == (value, review)


def test_an_advance_past_the_range_reaches_review():
    story = Season(mental=10)
    story.answer(story.ask(raises=MENTAL))
    assert (story.sheet().fields["mental"], story.state()[2]) == (10, ["lost_raise"])


def test_an_approval_of_the_sheet_neither_doubles_nor_loses_an_advance():
    for mental, seen in ((3, False), (4, True)):
        story = Season("player")
        request = story.ask(raises=MENTAL)
        story.answer(request)
        fields = story.changes[0]["data"] | {"mental": mental}
        story.referee("approve", fields=fields, replaces=[request] * seen)
        assert story.sheet().fields["mental"] == 4


def test_an_award_counts_once_however_many_referees_give_it(story):
    story.award(2)
    story.award(2)
    story.award(4, event=2)
    assert story.state() == (11, [], [])
    story.award(3)
    assert story.state() == (12, [], ["conflict"])


def test_a_characters_own_start_comes_before_the_games(story):
    story.referee("put", field=f"counter.{XP}", value={"name": "XP", "size": 1})
    assert story.state()[0] == 1
    assert Season("player", follows="the-dead-one", carried=2).state()[0] == 7


def test_a_sheet_that_is_sent_back_leaves_review_until_its_player_replies():
    story = Season("player")
    story.ask()
    answer = story.answer(story.created, False, comment="Un autre nom")
    assert (story.sheet().returned, story.state()[2]) == (True, [])
    story.player("reply", answers=[answer])
    assert (story.sheet().returned, story.state()[2]) == (False, ["approval", "request"])


def test_a_sheet_that_one_referee_approves_and_another_sends_back_reaches_review():
    for seen, review in ((False, ["rival_answers"]), (True, [])):
        story = Season("player")
        answer = story.answer(story.created, False)
        story.referee("approve", fields=story.changes[0]["data"], replaces=[answer] * seen)
        assert (story.sheet().approved, story.state()[2]) == (True, review)


def test_a_price_in_a_counter_that_refills_is_paid_in_its_own_event(story):
    story.referee("put", field=f"counter.{XP}", value={"name": "XP", "size": 4})
    story.answer(story.ask())
    story.referee("event", number=2, keep=[])
    sheet = fold(story.changes, Settings(), 0, grimoire=grimoire("event"))
    assert (sheet.counters[0]["current"], len(sheet.abilities)) == (4, 1)
