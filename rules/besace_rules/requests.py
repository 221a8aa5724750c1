"""What a player has asked to learn, and what referees have answered.

A request records its own price, and nothing else moves the counter, so no number of answers can
charge it twice. Whether it is legal is decided on the phone, in `pwa/src/rules/learning.ts`.
"""

from dataclasses import dataclass
from typing import Any

from .changes import Change
from .history import ReviewItem


@dataclass(frozen=True)
class Request:
    change: Change
    state: str  # pending, approved or returned
    since: Change  # what first approved it
    answered: bool

    def to_json(self) -> dict[str, object]:
        data = self.change["data"]
        named = {"id": self.change["id"], "entry": data["entry"], "name": data["name"]}
        return named | {"price": data["price"]["amount"], "state": self.state}


def _request(change: Change, answers: list[Change]) -> Request:
    """While answers differ it is pending: its price is held, and it gives nothing."""
    replaced = {old for each in answers for old in each["data"].get("replaces", ())}
    verdicts = {each["data"]["approved"] for each in answers if each["id"] not in replaced}
    instant = change["data"].get("instant")
    if instant and not answers:
        verdicts = {True}
    state = "pending" if len(verdicts) != 1 else "approved" if True in verdicts else "returned"
    approvals = (each for each in answers if each["data"]["approved"] and not instant)
    return Request(change, state, next(approvals, change), bool(answers))


def requests_in(live: list[Change]) -> list[Request]:
    answers: dict[str, list[Change]] = {}
    for answer in (c for c in live if c["kind"] == "answer"):
        answers.setdefault(answer["data"]["request"], []).append(answer)
    return [_request(c, answers.get(c["id"], [])) for c in live if c["kind"] == "request"]


def vouched_for(live: list[Change]) -> list[Request]:
    """The purchases that a referee approved. A player's word alone gets no hidden text."""
    return [each for each in requests_in(live) if each.state == "approved" and each.answered]


class Requests:
    def __init__(self, create: Change, live: list[Change]) -> None:
        self.all = requests_in(live)
        self.approved = [each for each in self.all if each.state == "approved"]
        dealt_with = {
            *(id_ for c in live if c["kind"] == "reply" for id_ in c["data"]["answers"]),
            *(id_ for c in live if c["kind"] == "approve" for id_ in c["data"]["replaces"]),
        }
        # The answers that sent the character itself back, and that nobody has dealt with.
        self.objections = [
            each
            for each in live
            if each["kind"] == "answer"
            and each["data"]["request"] == create["id"]
            and not each["data"]["approved"]
            and each["id"] not in dealt_with
        ]


def charged(requests: list[Request], counter: dict[str, Any], event: int) -> list[Request]:
    """Those that hold or have spent some of that counter. If it refills, only this event's do."""
    return [
        each
        for each in requests
        if each.state != "returned"
        and each.change["data"]["price"]["counter"] == counter["id"]
        and (counter["refill"] == "never" or each.change["data"]["event"] >= event)
    ]


def total_price(requests: list[Request]) -> int:
    return sum(each.change["data"]["price"]["amount"] for each in requests)


def request_review(
    requests: Requests, accounts: list[tuple[int, list[Request]]], *, approved: bool
) -> list[ReviewItem]:
    """`accounts` has, for each counter, its level before any price and what is charged to it."""
    if requests.objections and not approved:
        return []  # the player's turn
    items = [ReviewItem("rival_answers", (each["id"],)) for each in requests.objections]
    items += [
        ReviewItem("request", (r.change["id"],)) for r in requests.all if r.state == "pending"
    ]
    for funds, charges in accounts:
        paid = [each for each in charges if each.state == "approved" and total_price([each])]
        if total_price(paid) > funds:
            items.append(ReviewItem("overdrawn", (paid[-1].change["id"],)))
    bought: set[str] = set()
    for change in (r.change for r in requests.approved if not r.change["data"].get("raises")):
        if change["data"]["entry"] in bought:
            items.append(ReviewItem("bought_twice", (change["id"],)))
        bought.add(change["data"]["entry"])
    return items
