"""Installing as the README says gives a whole Besace, on a machine that has no Node."""

import base64
import hashlib
import json
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from tests.sites import Site

ROOT = Path(__file__).parents[2]


class Installation(Site):
    """The `besace` command of another environment."""

    def __init__(self, folder, besace, env):
        super().__init__(folder)
        self.besace, self.env = besace, env | {"BESACE_DATA": str(self.data)}

    def command(self):
        return [self.besace, "serve", "--port", str(self.port)]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=1200, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def without_node(tmp_path):
    """The environment of a machine with only a shell and git on its PATH."""
    tools = tmp_path / "tools"
    tools.mkdir()
    for name in ("git", "sh", "uname"):
        (tools / name).symlink_to(shutil.which(name))
    kept = {k: v for k, v in os.environ.items() if not k.startswith(("BESACE_", "PYTHON"))}
    pins = (ROOT / "constraints.txt").as_uri()
    return kept | {"PATH": str(tools), "PIP_CONSTRAINT": pins, "PIP_BUILD_CONSTRAINT": pins}


@pytest.fixture
def repository(tmp_path):
    """The working tree as a commit would hold it: nothing built, nothing installed."""
    copy = tmp_path / "repository"
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=0")
    for command in (("init",), ("add", "."), (*author, "commit", "--no-verify", "-m", "Test")):
        run("git", *command, cwd=copy)
    return copy


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    """It starts empty. The tests share it, so that the dependencies are fetched once."""
    folder = tmp_path_factory.mktemp("environment")
    venv.create(folder, symlinks=True)
    return folder


@pytest.fixture
def install(environment, without_node, tmp_path, monkeypatch):
    """Installs a requirement, from outside the checkout, and gives the `besace` command."""
    monkeypatch.chdir(tmp_path)
    pip = (sys.executable, "-m", "pip", "--python", environment / "bin/python")

    def command(requirement):
        run(*pip, "install", "--no-compile", requirement, env=without_node)
        return environment / "bin/besace"

    yield command
    run(*pip, "uninstall", "--yes", "besace", env=without_node)


def assert_serves_the_whole_app(besace, env):
    with Installation(Path("site").resolve(), besace, env) as installed:
        precache = installed.request("GET", "/build.json").json["precache"]
        assert "/" in dict(precache)
        for path, integrity in precache:
            digest = hashlib.sha256(installed.request("GET", path).body).digest()
            assert integrity == f"sha256-{base64.b64encode(digest).decode()}", path
        icons = installed.request("GET", "/manifest.webmanifest").json["icons"]
        guide = ["/docs/guides/referee.fr.html", "/docs/screenshots/fr/cards.png"]
        for path in ["/sw.js", *guide, *(icon["src"] for icon in icons)]:
            assert installed.request("GET", path).status == 200, path

        game = run(besace, "game", "new", "Les Brumes", "--json", env=installed.env)
        referee = installed.join(json.loads(game)["referee_code"])
        referee.add_character(name="Aliénor")
        assert [sheet["name"] for sheet in referee.sheets()] == ["Aliénor"]


def test_a_wheel_built_from_the_sdist_serves_the_app(repository, install, without_node):
    # `build` makes the sdist, then the wheel from it. The next test covers isolated builds.
    run(sys.executable, "-m", "build", "--no-isolation", "-o", "dist", repository, env=without_node)
    shutil.rmtree(repository)
    assert_serves_the_whole_app(install(*Path("dist").glob("*.whl")), without_node)


def test_a_git_url_installs_and_serves_the_app(repository, install, without_node):
    besace = install(f"git+{repository.as_uri()}")
    shutil.rmtree(repository)
    assert_serves_the_whole_app(besace, without_node)
