import gzip
import hashlib
import json

import pytest

from tests.sites import Site

FILES = {
    "index.html": "text/html; charset=utf-8",
    "sw.js": "text/javascript; charset=utf-8",
    "manifest.webmanifest": "application/manifest+json",
    "icons/icon.png": "image/png",
    "icons/icon.svg": "image/svg+xml",
    "assets/screen-1a2b3c.js": "text/javascript; charset=utf-8",
}


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    for name in FILES:
        (folder / "app" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "app" / name).write_text(name)
    build = {"version": "1", "scripts": ["sha256-script"], "styles": ["sha256-style"]}
    (folder / "app" / "build.json").write_text(json.dumps(build))
    with Site(folder, pages=folder / "app") as site:
        yield site


@pytest.mark.parametrize("name", FILES)
def test_each_file_has_its_type_and_only_hashed_ones_are_kept_for_good(served, name):
    reply = served.request("GET", f"/{name}")
    assert (reply.body.decode(), reply.headers["Content-Type"]) == (name, FILES[name])
    kept = "public, max-age=31536000, immutable" if "assets" in name else "no-cache"
    assert reply.headers["Cache-Control"] == f"{kept}, no-transform"


def test_the_page_may_run_only_its_own_code(served):
    reply = served.request("GET", "/", headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(reply.body) == b"index.html"
    policy = dict(
        rule.split(" ", 1) for rule in reply.headers["Content-Security-Policy"].split("; ")
    )
    assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
    assert policy["script-src"] == "'self' 'sha256-script'"
    assert policy["style-src"] == "'self' 'sha256-style'"
    assert policy["connect-src"] == "'self'"
    assert "camera=(self)" in reply.headers["Permissions-Policy"]


def test_brotli_goes_to_those_who_take_it_and_only_for_the_very_file_that_was_built(served):
    def sent(accepted):
        reply = served.request("GET", "/packed.js", headers={"Accept-Encoding": accepted})
        return reply.headers["Content-Encoding"], reply.body

    app = served.folder / "app"
    (app / "packed.js").write_text("Built")
    (app / "brotli").mkdir()
    (app / "brotli" / hashlib.sha256(b"Built").hexdigest()).write_text("Its copy")
    assert sent("gzip, br") == ("br", b"Its copy")
    assert sent("gzip")[0] == sent("gzip, br;q=0")[0] == "gzip"
    (app / "packed.js").write_text("Edited")
    assert gzip.decompress(sent("gzip, br")[1]) == b"Edited"


def test_a_file_is_sent_again_only_once_it_has_changed(served):
    file = served.folder / "app" / "notice.txt"
    file.write_text("One")
    held = {"If-None-Match": served.request("GET", "/notice.txt").headers["ETag"]}
    assert served.request("GET", "/notice.txt", headers=held).status == 304
    file.write_text("Another")
    assert served.request("GET", "/notice.txt", headers=held).body == b"Another"


@pytest.mark.parametrize(
    "path", ["/assets/gone.js", "/assets", "/assets/../../server.log", "/..%2fserver.log", "/%00"]
)
def test_nothing_else_is_served(served, path):
    assert served.request("GET", path).status == 404
