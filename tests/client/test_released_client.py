"""The logic of release b120ff7, which stays in the field, on what today's code writes."""

from besace_rules.kinds import KINDS
from tests.rules.histories import history, valid

HISTORIES = [history(seed) for seed in range(300)]


def of_format_1(changes):
    return [change for change in changes if KINDS[change["kind"]]["format"] == 1]


def test_a_released_phone_opens_files_and_bundles_with_every_kind_of_today(ask):
    logs = [valid(h["changes"] + h["game"]) for h in HISTORIES]
    assert {change["kind"] for log in logs for change in log} == set(KINDS) - {"revoke"}
    opened = [answer["released"] for answer in ask("carry", [[log] for log in logs])]
    assert opened == [[len(log)] * 2 for log in logs]


def test_todays_kinds_leave_a_released_phones_fold_alone(ask):
    def folds(select):
        sheets = [[select(h["changes"]), h["settings"], h["now"], h["solo"]] for h in HISTORIES]
        games = [[select(h["game"])] for h in HISTORIES]
        return ask("releasedFold", sheets), ask("releasedFoldGame", games)

    assert folds(valid) == folds(lambda changes: of_format_1(valid(changes)))
