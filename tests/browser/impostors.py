"""What can stand between a phone and its server."""

import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

LOGIN_PAGE = b"<!doctype html><title>Wi-Fi du camping</title><h1>Connecte-toi</h1>"


@contextmanager
def impostor(site, fault, worker=None):
    """Replace the server by one that "hangs" or shows a "login page". Yields the paths asked.

    A `worker` is the one file that still gets through.
    """
    asked, released = [], threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def answer(self):
            self.rfile.read(int(self.headers["Content-Length"] or 0))
            asked.append(self.path)
            real = worker if self.path == "/sw.js" else None
            if fault == "hangs" and not real:
                released.wait()
                return
            with suppress(ConnectionError):
                self.send_response(200)
                self.send_header("Content-Type", "text/javascript" if real else "text/html")
                self.end_headers()
                self.wfile.write(real or LOGIN_PAGE)

        do_GET = do_POST = answer  # noqa: N815

        def log_message(self, *_):
            pass

    site.stop()
    with ThreadingHTTPServer(("127.0.0.1", site.port), Handler) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield asked
        finally:
            released.set()
            server.shutdown()
    site.start()


@contextmanager
def proxy(site, **added):
    """Pass the app's files on, with these headers added. Yields the proxy's address."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            reply = site.request("GET", self.path)
            self.send_response(reply.status)
            for name, value in {"Content-Type": reply.headers["Content-Type"], **added}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(reply.body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
