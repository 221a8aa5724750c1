"""What the person who runs the server sees, when all goes well and when it does not."""

import os
import pty
import re
import resource
import socket
import sqlite3
import subprocess

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from besace_server.app import create_app
from besace_server.cli.serve import WHERE_CODES_ARE, exposure_warning
from besace_server.errors import HostingError
from besace_server.storage import disks
from besace_server.storage.database import SQLITE_FILE, db, locate, transaction
from besace_server.storage.tables import REVISION, metadata
from tests.postgres import Postgres
from tests.server.table import Table, inside, refusal
from tests.sites import BESACE, Site, free_port, new_code


def one_line(site, *arguments):
    done = site.run(*arguments or ("serve", "--port", site.port), check=False)
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    return line


def in_a_terminal(site, *arguments):
    """All that a server prints as it starts."""
    terminal, screen = pty.openpty()
    with subprocess.Popen([*site.command(), *arguments], env=site.env, stdout=screen) as server:
        os.close(screen)
        printed = b""
        while b"Besace is at" not in printed:
            printed += os.read(terminal, 2**16)
        assert site.request("GET", "/healthz").status == 200
        server.terminate()
    os.close(terminal)
    return printed.decode()


def test_the_first_start_creates_a_game_and_shows_its_link_once_in_a_terminal(tmp_path):
    site = Site(tmp_path, env={"BESACE_URL": "https://gn.example.org"})
    printed = in_a_terminal(site)
    code = re.search(r"https://gn.example.org/#/join/(\w{16})", printed)[1]
    assert "▄" in printed
    assert "plain HTTP" not in printed
    printed = in_a_terminal(site)
    assert "/#/join/" not in printed
    with site:
        assert site.join(code).joined["role"] == "referee"
        host_code = re.search(r"/#/host/(\w{16})", printed)[1]
        assert site.request("GET", "/api/v1/host", token=host_code).status == 200


def test_a_log_is_only_told_which_commands_show_the_codes(site):
    assert site.log.read_text().splitlines() == [WHERE_CODES_ARE, f"Besace is at {site.url}"]
    assert "/#/join/" in site.run("game", "codes").stdout


def test_on_ones_own_machine_the_browser_opens_on_the_game(tmp_path):
    opened = tmp_path / "opened"
    os.mkfifo(opened)
    browser = f"""sh -c 'echo "$0" >{opened}' %s"""
    with Site(tmp_path, env={"BROWSER": browser}, arguments=["--local"]) as site:
        origin, code = opened.read_text().strip().split("/#/join/")
        assert (origin, site.join(code).joined["role"]) == (site.url, "referee")


def test_no_code_or_token_reaches_the_log_and_no_token_the_database(tmp_path):
    with Site(tmp_path, arguments=["--no-first-game"]) as site:
        table = Table(site)
        with inside(site), transaction(write=True) as connection:
            connection.exec_driver_sql("DROP TABLE codes")
        assert refusal(table.try_code(table.code)) == (503, "unavailable")
    started, fault = site.log.read_text().splitlines()
    assert (started, "no such table" in fault) == (f"Besace is at {site.url}", True)
    assert table.code not in fault
    stored = b"".join(file.read_bytes() for file in site.data.glob(f"{SQLITE_FILE}*"))
    assert table.player.joined["device"].encode() in stored
    assert table.player.token.encode() not in stored


def test_serving_a_network_over_plain_http_says_what_it_costs():
    for host in ("0.0.0.0", "192.168.1.20", "::"):
        assert "no offline mode" in exposure_warning(host, trusted_proxy=None)
    assert exposure_warning("127.0.0.1", trusted_proxy=None) is None
    assert exposure_warning("::1", trusted_proxy=None) is None


def test_a_platform_gives_the_port_and_its_https_address_gets_the_links(tmp_path):
    class Platform(Site):
        def command(self):
            self.env["PORT"] = str(self.port)
            return [*BESACE, "serve"]

    url = "https://gn.example.org"
    with Platform(tmp_path, env={"BESACE_URL": url}) as site:
        assert f"Besace is at {url}" in site.log.read_text()
    assert exposure_warning("::", None, url) is None
    assert exposure_warning("::", None, "http://gn.example.org")


def test_another_wsgi_server_gets_an_app_from_a_url_with_no_connection_to_fork(
    new_database, tmp_path
):
    app = create_app(new_database() or f"sqlite:///{tmp_path}/games.sqlite3")
    with app.app_context():
        assert db.engine.pool.checkedin() == 0
        assert app.test_client().get("/healthz").status_code == 200
        db.engine.dispose()


def guesses_from(site, address, count):
    headers = {"X-Forwarded-For": address}
    for _ in range(count):
        reply = site.request("POST", "/api/v1/join", {"code": new_code()}, headers=headers)
    return reply.status


def test_proxy_headers_count_only_from_the_trusted_proxy(tmp_path):
    for trusted, neighbour in (("127.0.0.1", 401), ("127.0.0.2", 429), ("", 429)):
        with Site(tmp_path, env={"BESACE_TRUSTED_PROXY": trusted}) as site:
            assert guesses_from(site, "127.0.0.7", 51) == 429
            assert guesses_from(site, "127.0.0.8", 1) == neighbour
            # Only the last address is the proxy's own word.
            assert guesses_from(site, "127.0.0.9, 127.0.0.7", 1) == 429


@pytest.mark.parametrize(
    ("settings", "headers", "seen"),
    [
        ({}, {"X-Forwarded-For": "192.0.2.1", "X-Real-IP": "192.0.2.2"}, "127.0.0.1"),
        ({"TRUSTED_PROXY": "private"}, {"X-Forwarded-For": "192.0.2.1:4000"}, "192.0.2.1"),
        ({"TRUSTED_PROXY": "::1, 127.0.0.0/8"}, {"X-Forwarded-For": "unknown"}, "127.0.0.1"),
        ({"TRUSTED_PROXY": "any"}, {"X-Forwarded-For": "2001:db8::1:2"}, "2001:db8::/64"),
        (
            {"TRUSTED_PROXY": "any", "CLIENT_HEADER": "X-Real-IP"},
            {"X-Forwarded-For": "192.0.2.1", "X-Real-IP": "::ffff:192.0.2.2"},
            "192.0.2.2",
        ),
    ],
)
def test_the_clients_address_is_read_as_the_host_sends_it(tmp_path, settings, headers, seen):
    code = "twelve-letters"
    env = {f"BESACE_{name}": value for name, value in (settings | {"HOST_CODE": code}).items()}
    with Site(tmp_path, env=env) as site:
        assert (
            site.request("GET", "/api/v1/host", token=code, headers=headers).json["address"] == seen
        )


@pytest.mark.parametrize("setting", ["HOST_CODE=short", "OPEN=peut-être", "MAX_GAMES=-1"])
def test_a_bad_setting_gets_one_line_and_creates_nothing(tmp_path, setting):
    name, value = f"BESACE_{setting}".split("=")
    site = Site(tmp_path, env={name: value})
    assert f"{name} must" in one_line(site)
    assert not site.data.exists()


def test_database_url_works_as_platforms_give_it_but_hides_no_game(postgres, tmp_path):
    url = postgres.new_database().replace("postgresql:", "postgres:")
    site = Site(tmp_path / "new", env={"DATABASE_URL": f"{url}?schema=public&sslmode=prefer"})
    site.new_game("Ailleurs")
    assert not site.data.exists()
    secured = locate(tmp_path, "jdbc:postgresql://127.0.0.1/gn?user=me&ssl=true")
    assert secured.query == {"user": "me", "sslmode": "require"}

    site = Site(tmp_path / "older")
    site.new_game("Ici")
    site.env["DATABASE_URL"] = url
    with site:
        assert "Ici" in site.run("game", "list").stdout
    assert "DATABASE_URL is not used" in site.log.read_text()


def test_a_disk_is_known_by_its_nearest_mount_and_sqlite_refuses_a_network_one(
    tmp_path, monkeypatch
):
    mounts = tmp_path / "mounts"
    mounts.write_text(
        f"overlay / overlay rw 0 0\n/dev/vdb {tmp_path}/my\\040volume ext4 rw 0 0\n"
        f"files:/home {tmp_path}/home nfs4 rw 0 0\n"
    )
    monkeypatch.setattr(disks, "MOUNTS", mounts)
    assert disks.is_temporary(tmp_path / "data")
    assert not disks.is_temporary(tmp_path / "my volume/data")
    with pytest.raises(HostingError, match="network disk"):
        locate(tmp_path / "home/data", None)
    assert not (tmp_path / "home").exists()
    monkeypatch.setenv("BESACE_NETWORK_DISK", "yes")
    assert locate(tmp_path / "home/data", None).drivername == "sqlite"


def test_a_busy_port_gets_one_line_and_creates_nothing(tmp_path):
    site = Site(tmp_path)
    with socket.create_server(("127.0.0.1", site.port)):
        assert f"Port {site.port} is in use" in one_line(site)
    assert not site.data.exists()


def test_an_unwritable_data_folder_gets_one_line(tmp_path):
    site = Site(tmp_path)
    site.data.write_text("Not even root can make a folder here.")
    assert "Cannot write to the data folder" in one_line(site)


def test_a_read_only_database_is_refused_at_start_rather_than_at_the_first_sync(tmp_path):
    site = Site(tmp_path)
    site.new_game()
    (site.data / SQLITE_FILE).chmod(0o400)
    # Root writes to any file, unless it gives that right up.
    humbly = ["setpriv", "--bounding-set", "-dac_override"] if os.geteuid() == 0 else []
    done = subprocess.run(
        [*humbly, *site.command()], env=site.env, capture_output=True, timeout=120
    )
    assert done.stderr.startswith(b"Error: Cannot write to the data folder")


def test_a_damaged_database_gets_one_line_and_is_left_alone(tmp_path):
    site, content = Site(tmp_path), "This is no database. " * 50
    site.data.mkdir()
    (site.data / SQLITE_FILE).write_text(content)
    assert "not a database" in one_line(site)
    assert (site.data / SQLITE_FILE).read_text() == content


def test_an_unreachable_database_gets_one_line_without_its_password(tmp_path):
    url = f"postgresql://besace:sesame@127.0.0.1:{free_port()}/besace"
    line = one_line(Site(tmp_path, database_url=url))
    assert "Cannot use the database at BESACE_DATABASE_URL" in line
    assert "sesame" not in line
    assert "must look like" in one_line(Site(tmp_path, database_url="besace:sesame"))


def test_a_database_from_a_newer_version_gets_one_line_and_loses_nothing(own_table):
    site, log = own_table.site, own_table.log()
    site.stop()
    with inside(site):
        for revision in ("9999", REVISION):
            with transaction(write=True) as connection:
                connection.exec_driver_sql(f"UPDATE alembic_version SET version_num = '{revision}'")
            if revision != REVISION:
                assert "newer version of Besace" in one_line(site)
    site.start()
    assert own_table.log() == log


def test_the_migrations_build_the_tables_that_the_code_uses(shared_site):
    with inside(shared_site), transaction(write=False) as connection:
        context = MigrationContext.configure(connection)
        assert context.get_current_revision() == REVISION
        assert compare_metadata(context, metadata) == []


def test_a_full_disk_refuses_writes_keeps_serving_reads_and_recovers(site):
    table, unlimited = Table(site), resource.RLIM_INFINITY
    before, batch = table.log(), [table.wound() for _ in range(500)]
    # No file of the server's may grow past the largest that it has now.
    largest = max(file.stat().st_size for file in site.data.iterdir())
    resource.prlimit(site.process.pid, resource.RLIMIT_FSIZE, (largest, unlimited))
    assert refusal(table.player.request("POST", "sync", {"changes": batch})) == (503, "disk_full")
    assert "disk is full" in site.log.read_text().splitlines()[-1]
    assert table.log() == before
    resource.prlimit(site.process.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
    table.player.send(*batch)
    assert table.log() == before + batch
    with sqlite3.connect(site.data / SQLITE_FILE) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_the_server_outlives_a_restart_of_postgresql(tmp_path):
    with Postgres() as postgres, Site(tmp_path, database_url=postgres.new_database()) as site:
        table = Table(site)
        wound = table.wound()
        postgres.stop()
        reply = table.player.request("POST", "sync", {"changes": [wound]})
        assert refusal(reply) == refusal(site.request("GET", "/healthz")) == (503, "unavailable")
        postgres.start()
        table.player.send(wound)
        assert table.log()[-1] == wound
    assert "Traceback" not in site.log.read_text()
