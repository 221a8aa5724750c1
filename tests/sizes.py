"""The app's weight on the network, in gzip bytes."""

import gzip
import json
import re
from pathlib import Path

import besace_server

PAGES = Path(besace_server.__file__).parent / "static"


def weight(*urls):
    paths = (PAGES / (url.lstrip("/") or "index.html") for url in set(urls))
    return sum(len(gzip.compress(path.read_bytes(), 9)) for path in paths)


def first_screen():
    """The page and its script: all that the sheet and Jet need, in either language."""
    page = (PAGES / "index.html").read_text(encoding="utf-8")
    return weight("/", *re.findall(r"/assets/first-\w+\.js", page))


def precache():
    """Every file that a phone keeps, and the service worker."""
    files = json.loads((PAGES / "build.json").read_text())["precache"]
    return weight("/sw.js", *(url for url, _ in files))
