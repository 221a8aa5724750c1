import pytest

from besace_rules.reading import READER
from tests.rules.stories import Story


@pytest.mark.parametrize("from_a_form", [False, True])
def test_a_value_replaces_more_sets_than_a_change_can_name(ask, from_a_form):
    story = Story()
    seen = [story.referee("set", field="group", value="Oubliés")]
    for number in range(5100):
        seen.append(story.referee("set", field="group", value=f"{number}", replaces=seen[1:][-1:]))
    data = {"field": "group", "value": "Loups"} | ({"replaces": seen} if from_a_form else {})
    assert story.review() == ["conflict"]
    (written,) = ask("append", [[story.changes, {"kind": "set", "data": data}]])
    story.changes.append(written)
    assert not READER.grade_data(written)
    assert (story.sheet().fields["group"], story.review()) == ("Loups", [])
