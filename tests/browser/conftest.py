import itertools

import pytest

from tests.browser.builds import build_with
from tests.browser.cameras import with_camera
from tests.browser.refereeing import Demo


@pytest.fixture
def phone(site, new_phone):
    return new_phone(site.url)


@pytest.fixture(scope="session")
def other_version(tmp_path_factory):
    """A build in which a push is 5 steps a point, magic cures a mild poison, and so on."""
    return build_with(
        tmp_path_factory.mktemp("other-version"),
        grappling=("STEPS_PER_POINT = 3", "STEPS_PER_POINT = 5"),
        effects=("_kills(6, ANYONE, Means.ANTIDOTE)", "_kills(6, COMPANION, Means.MAGIC)"),
        resistances=("6: (0, Outcome.CRITICAL_FAILURE)", "4: (0, Outcome.CRITICAL_FAILURE)"),
    )


@pytest.fixture
def demo(site, new_phone):
    return Demo(site, new_phone)


@pytest.fixture
def camera_phone(site, new_phone, tmp_path):
    """Opens a phone with a fake camera, joined with a code if one is given."""
    views = (tmp_path / f"view-{number}.y4m" for number in itertools.count())

    def open_phone(code=None, url=site.url, **options):
        return with_camera(new_phone, url, next(views), code, **options)

    return open_phone
