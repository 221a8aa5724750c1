"""The commands and settings in deploy/ work together, with their paths moved to a test's folder."""

import shlex
from pathlib import Path

from tests.sites import Site

DEPLOY = Path(__file__).parents[2] / "deploy"


def command_of(unit, folder):
    lines = (DEPLOY / unit).read_text().splitlines()
    (start,) = (line for line in lines if line.startswith("ExecStart="))
    return [word.replace("/var/lib/besace", str(folder)) for word in shlex.split(start)[1:]]


def test_the_service_serves_and_backs_up_with_no_code_in_its_journal(tmp_path):
    settings = shlex.split((DEPLOY / "besace.env").read_text(), comments=True)
    env = dict(line.replace("/var/lib/besace", str(tmp_path)).split("=", 1) for line in settings)
    command, *arguments = command_of("besace.service", tmp_path)
    assert command == "serve"
    (tmp_path / "backups").mkdir()
    with Site(tmp_path, env=env, arguments=arguments) as site:
        assert "https://besace.example.org/#/join/" in site.run("game", "new", "Brumes").stdout
        site.run(*command_of("besace-backup.service", tmp_path))
    assert site.log.read_text() == "Besace is at https://besace.example.org\n"
    (backup,) = (tmp_path / "backups").iterdir()
    restored = Site(tmp_path / "elsewhere")
    restored.run("restore", backup)
    assert "Brumes" in restored.run("game", "list").stdout
