"""Serves the built app, under a content security policy that allows its own code alone."""

import gzip
import hashlib
import json
from functools import lru_cache
from pathlib import Path

from flask import Flask, Response, abort, current_app, request
from werkzeug.security import safe_join

BUILT_APP = Path(__file__).parents[1] / "static"

# Spelled out because some systems map .js to text/plain, which browsers refuse to run.
TEXT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".webmanifest": "application/manifest+json",
}
BINARY_TYPES = {
    ".ico": "image/x-icon",
    ".png": "image/png",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}


@lru_cache(maxsize=256)
def _read(path: Path, _stamp: tuple[int, int]) -> tuple[bytes, bytes, str]:
    content = path.read_bytes()
    return content, gzip.compress(content, mtime=0), hashlib.sha256(content).hexdigest()


def _load(path: Path) -> tuple[bytes, bytes, str]:
    """A file, its gzipped form and its hash, read again whenever the app is rebuilt."""
    status = path.stat()
    return _read(path, (status.st_mtime_ns, status.st_size))


def _policy(folder: Path) -> str:
    build = json.loads(_load(folder / "build.json")[0])

    def own(hashes: list[str]) -> str:
        return " ".join(f"'{source}'" for source in ("self", *hashes))

    return (
        f"default-src 'none'; script-src {own(build['scripts'])}; "
        f"style-src {own(build['styles'])}; img-src 'self' data: blob:; font-src 'self'; "
        "connect-src 'self'; manifest-src 'self'; worker-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )


def app_version() -> str:
    """That of the app which this server gives out, if it has been built."""
    file = current_app.config["PAGES"] / "build.json"
    return json.loads(_load(file)[0])["version"] if file.exists() else ""


def serve_pages(app: Flask, folder: Path) -> None:
    app.config["PAGES"] = folder

    @app.get("/")
    @app.get("/<name>")
    @app.get("/<any(assets, docs, icons):inside>/<path:name>")
    def page(name: str = "index.html", inside: str = "") -> Response:
        path = Path(safe_join(str(folder / inside), name) or abort(404))
        try:
            content, packed, digest = _load(path)
        except (OSError, ValueError):
            abort(404)
        kind = (TEXT_TYPES | BINARY_TYPES).get(path.suffix, "application/octet-stream")
        response = Response(content, content_type=kind)
        if path.suffix in TEXT_TYPES:
            response.vary.add("Accept-Encoding")
            if request.accept_encodings["br"] and (copy := folder / "brotli" / digest).exists():
                response.set_data(copy.read_bytes())
                response.content_encoding = "br"
            elif request.accept_encodings["gzip"]:
                response.set_data(packed)
                response.content_encoding = "gzip"
        response.set_etag(digest[:20], weak=True)
        # The names under assets/ hold a hash of their content.
        kept = "public, max-age=31536000, immutable" if inside == "assets" else "no-cache"
        response.headers.update(
            {
                # A file that a proxy has edited fails the precache's check.
                "Cache-Control": f"{kept}, no-transform",
                "Content-Security-Policy": _policy(folder),
                "Permissions-Policy": "camera=(self), microphone=(), geolocation=()",
                "Referrer-Policy": "no-referrer",
            }
        )
        response.make_conditional(request)
        return response
