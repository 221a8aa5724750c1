"""The app's weight on the network, in bytes."""

import gzip
import hashlib
import json
import re
from pathlib import Path

import besace_server

PAGES = Path(besace_server.__file__).parent / "static"


def with_gzip(content):
    return gzip.compress(content, 9)


def with_brotli(content):
    """As the server sends it to a browser that takes Brotli."""
    copy = PAGES / "brotli" / hashlib.sha256(content).hexdigest()
    return copy.read_bytes() if copy.exists() else with_gzip(content)


def weight(*urls, packed=with_gzip):
    paths = (PAGES / (url.lstrip("/") or "index.html") for url in set(urls))
    return sum(len(packed(path.read_bytes())) for path in paths)


def first_screen(packed=with_gzip):
    """The page and its script: all that the sheet and Jet need, in either language."""
    page = (PAGES / "index.html").read_text(encoding="utf-8")
    return weight("/", *re.findall(r"/assets/first-\w+\.js", page), packed=packed)


def precache(packed=with_gzip):
    """Every file that a phone keeps, and the service worker."""
    files = json.loads((PAGES / "build.json").read_text())["precache"]
    return weight("/sw.js", *(url for url, _ in files), packed=packed)
