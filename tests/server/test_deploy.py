"""The files in deploy/ work together, with their paths moved to a test's folder.

The programs that would change the machine are stand-ins, which record how they were called.
"""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.sites import Site

DEPLOY = Path(__file__).parents[2] / "deploy"
DOMAIN = "gn.example.org"
STAND_INS = {
    "apt-get": "",
    "curl": "",
    "systemctl": "",
    "useradd": 'touch "$ROOT/user"',
    "id": 'if [ "$1" = -u ]; then echo 0; else test -f "$ROOT/user"; fi',
    "install": f'{shutil.which("install")} $(echo "$@" | sed "s/-o besace -g besace//")',
    "setpriv": 'until [ -f "$1" ]; do shift; done; "$@"',
    "python3": 'mkdir -p "$3/bin" && cp "$ROOT/bin/pip" "$ROOT/bin/besace" "$3/bin"',
    "pip": 'test ! -f "$ROOT/offline" && grep -q calamine== "$PIP_CONSTRAINT"',
    "besace": f'{sys.executable} -m besace_server "$@"',
}


class Machine:
    def __init__(self, root):
        self.root = root
        for folder in ("bin", "deploy", "etc/caddy", "etc/systemd/system", "usr/local/bin"):
            (root / folder).mkdir(parents=True)
        for file in DEPLOY.iterdir():
            moved = re.sub("/(etc|opt|var|usr/local)/", rf"{root}\g<0>", file.read_text())
            (root / "deploy" / file.name).write_text(moved)
        shutil.copy(DEPLOY.parent / "constraints.txt", root)
        for name, body in STAND_INS.items():
            (root / "bin" / name).write_text(
                f'#!/bin/sh\necho {name} "$@" >>"$ROOT/calls"\n{body}\n'
            )
            (root / "bin" / name).chmod(0o755)
        self.caddyfile, self.settings = root / "etc/caddy/Caddyfile", root / "etc/besace.env"
        self.caddyfile.write_text(":80 {\n\troot * /usr/share/caddy\n}\n")

    def run(self, script, *arguments):
        """The finished process, and the calls that it made."""
        (self.root / "calls").write_text("")
        path = f"{self.root}/bin:{Path(shutil.which('caddy')).parent}:/usr/bin:/bin"
        env = {"ROOT": self.root, "HOME": self.root, "PATH": path}
        command = ["sh", self.root / script, *arguments]
        done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=300)
        return done, (self.root / "calls").read_text()

    def install(self, domain=DOMAIN):
        return self.run("deploy/install.sh", domain)

    def besace(self, *arguments):
        return self.run("usr/local/bin/besace", *arguments)[0].stdout


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def test_the_script_installs_and_then_upgrades_keeping_games_and_settings(machine):
    done, calls = machine.install(f"https://{DOMAIN.upper()}/")
    assert done.returncode == 0, done.stderr
    assert "useradd" in calls
    assert f":{DOMAIN}}}" in machine.caddyfile.read_text()
    assert f"https://{DOMAIN}/#/join/" in machine.besace("game", "new", "Brumes")
    settings = machine.settings.read_text() + "BESACE_BACKUPS='no'\n"
    machine.settings.write_text(settings)
    timer = machine.root / "etc/systemd/system/besace-backup.timer"
    timer.touch()

    done, calls = machine.install()
    assert done.returncode == 0, done.stderr
    assert "useradd" not in calls
    steps = ["besace backup", "systemctl stop", "pip install", "systemctl restart"]
    assert sorted(steps, key=calls.index) == steps
    assert (machine.settings.read_text(), timer.exists()) == (settings, False)
    assert len(list(machine.caddyfile.parent.iterdir())) == 2
    (backup,) = (machine.root / "var/lib/besace/backups").iterdir()
    assert "1 game restored" in machine.besace("restore", backup, "--replace")

    (machine.root / "offline").touch()
    done, calls = machine.install()
    assert (done.returncode, "systemctl" in calls) == (1, False)


def test_the_script_changes_nothing_when_it_would_strand_phones_or_other_sites(machine):
    def refusal(domain):
        done, calls = machine.install(domain)
        assert (done.returncode, calls.replace("id -u\n", "")) == (1, "")
        return done.stderr

    for wrong in ("", "localhost", "192.0.2.1", "gn.example.org/besace", f"{DOMAIN}\nx'"):
        assert "Give the domain" in refusal(wrong)
    machine.caddyfile.write_text("blog.example.org {\n}\n")
    assert "other sites" in refusal(DOMAIN)
    machine.settings.write_text("BESACE_URL='https://old.example.org'\n")
    assert "another address" in refusal(DOMAIN)


def test_the_service_serves_and_backs_up_with_no_code_in_its_journal(tmp_path):
    settings = shlex.split((DEPLOY / "besace.env").read_text(), comments=True)
    env = dict(line.replace("/var/lib/besace", str(tmp_path)).split("=", 1) for line in settings)
    start = re.search("ExecStart=(.*)", (DEPLOY / "besace.service").read_text())[1]
    _, command, *arguments = shlex.split(start)
    assert command == "serve"
    site = Site(tmp_path, env=env, arguments=arguments)
    site.new_game("Brumes")
    with site:
        site.stop()
    assert site.log.read_text() == "Besace is at https://besace.example.org\n"
    (backup,) = (tmp_path / "backups").iterdir()
    restored = Site(tmp_path / "elsewhere")
    restored.run("restore", backup)
    assert "Brumes" in restored.run("game", "list").stdout


class Container(Site):
    """The Dockerfile's variables and command. It is not root, whoever runs the tests."""

    def __init__(self, folder, **env):
        dockerfile = (DEPLOY.parent / "Dockerfile").read_text()
        declared = dict(each.split("=") for each in re.findall("ENV (.*)", dockerfile)[-1].split())
        super().__init__(folder, env=declared | env)
        (folder / "id").write_text("#!/bin/sh\necho 800\n")
        (folder / "id").chmod(0o755)
        path = f"{folder}:{Path(sys.executable).parent}:/usr/bin:/bin"
        self.env |= {"PATH": path, "PORT": str(self.port), "BESACE_DATA": str(self.data)}

    def command(self):
        return ["sh", DEPLOY / "container.sh", "--host", "127.0.0.1"]


def test_the_container_needs_a_host_code_and_nothing_else(tmp_path):
    for code in ("", " ", "too short"):
        site = Container(tmp_path, BESACE_HOST_CODE=code)
        done = subprocess.run(site.command(), env=site.env, capture_output=True, timeout=120)
        assert (done.returncode, b"BESACE_HOST_CODE" in done.stderr) == (1, True)
    with Container(tmp_path, BESACE_HOST_CODE="twelve-letters") as site:
        proxied = {"X-Forwarded-For": "192.0.2.1"}
        page = site.request("GET", "/api/v1/host", token="twelve-letters", headers=proxied).json
        assert (page["games"], page["address"]) == ([], "192.0.2.1")
    assert site.log.read_text() == f"Besace is at {site.url}\n"
