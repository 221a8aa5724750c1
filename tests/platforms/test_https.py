"""The recommended way to host, on loopback: the shipped Caddyfile in front of `besace serve`."""

import socket
import ssl
import subprocess
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.platforms.browsers import program, throwaway_home
from tests.sites import Site, free_port
from tests.unfinished import unfinished

CADDYFILE = Path(__file__).parents[2] / "deploy/Caddyfile"
DOMAIN = "camp.test"
# All that differs from a real host: Caddy signs the certificate itself and touches nothing else.
LOCAL_OPTIONS = """{
	admin off
	local_certs
	skip_install_trust
	auto_https disable_redirects
	default_bind 127.0.0.1
	http_port %d
	https_port %d
"""


class Caddy:
    def __init__(self, folder, site):
        self.folder, self.port = folder, free_port()
        self.url = f"https://{DOMAIN}:{self.port}"
        self.env = throwaway_home(folder) | {"XDG_DATA_HOME": str(folder)}
        self.env |= {"BESACE_DOMAIN": DOMAIN, "BESACE_UPSTREAM": f"127.0.0.1:{site.port}"}
        self.root = folder / "caddy/pki/authorities/local/root.crt"
        options = LOCAL_OPTIONS % (free_port(), self.port)
        (folder / "Caddyfile").write_text(CADDYFILE.read_text().replace("{\n", options, 1))

    def start(self):
        log = self.folder / "caddy.log"
        with log.open("ab") as output:
            self.process = subprocess.Popen(
                [program("caddy"), "run"], cwd=self.folder, env=self.env, stderr=output
            )
        deadline = time.monotonic() + 120
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                with socket.create_connection(("127.0.0.1", self.port), timeout=60) as plain:
                    return self.secured(plain).close()
            except OSError:
                time.sleep(0.1)
        self.stop()
        raise RuntimeError(f"Caddy did not start:\n{log.read_text()}")

    def secured(self, plain):
        trust = ssl.create_default_context(cafile=self.root)
        return trust.wrap_socket(plain, server_hostname=DOMAIN)

    def stop(self):
        self.process.kill()
        self.process.wait(60)

    def trusted_in(self, home):
        """The environment of a browser that trusts this Caddy, and changes no real store."""
        store = home / ".pki/nssdb"
        store.mkdir(parents=True)
        certutil = (program("certutil"), "-d", f"sql:{store}")
        subprocess.run([*certutil, "-N", "--empty-password"], check=True)
        subprocess.run([*certutil, "-A", "-n", "Caddy", "-t", "C,,", "-i", self.root], check=True)
        return throwaway_home(home)


@pytest.fixture
def site(tmp_path):
    with Site(tmp_path / "site", env={"BESACE_TRUSTED_PROXY": "127.0.0.1"}) as running:
        yield running


@pytest.fixture
def caddy(tmp_path, site):
    proxy = Caddy(tmp_path / "caddy", site)
    proxy.start()
    yield proxy
    proxy.stop()


def test_caddy_keeps_unfinished_requests_from_the_server(site, caddy):
    def sockets():
        return sum(file.is_socket() for file in Path(f"/proc/{site.process.pid}/fd").iterdir())

    before = sockets()
    with unfinished(caddy.port, 50, length=2, host=DOMAIN, wrap=caddy.secured) as connections:
        connections[-1].sendall(b"}")
        assert connections[-1].recv(12) == b"HTTP/1.1 401"
        assert sockets() <= before + 1


def test_behind_caddy_a_phone_installs_joins_plays_offline_and_syncs(
    site, caddy, new_phone, tmp_path
):
    referee = site.join(site.new_game()["referee_code"])
    _, code = referee.add_character(name="Aliénor")
    phone = new_phone(caddy.url, env=caddy.trusted_in(tmp_path / "home"))
    phone.wait_until_ready_offline()
    browser = phone.context.new_cdp_session(phone.page)
    assert browser.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
    phone.tap("Entrer un code")
    phone.page.get_by_label("Code ou lien").fill(code)
    phone.tap("Rejoindre")
    phone.shows_pool("PV", "3/3")

    # The proxy outlives its server: the phone gets Caddy's own error pages.
    site.stop()
    phone.restart()
    phone.tap("PV : moins 1")
    phone.shows_pool("PV", "2/3")

    caddy.stop()
    phone.restart()
    phone.wait_until_ready_offline()
    phone.tap("PV : moins 1")
    phone.sees("À envoyer : 2")

    site.start()
    caddy.start()
    phone.restart()
    expect(phone.page.get_by_role("banner")).not_to_contain_text("À envoyer", timeout=60_000)
    assert referee.sheets()[0]["pools"]["hp"] == {"current": 1, "max": 3}
    phone.shows_pool("PV", "1/3")
