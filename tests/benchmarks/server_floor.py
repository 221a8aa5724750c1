"""The least that a server could do with a batch: bare Flask and sqlite3, with no check at all.

It runs on the same waitress, and its writes are as durable as Besace's.
"""

import gzip
import json
import sqlite3
import sys
import threading
from pathlib import Path

import waitress
from flask import Flask, request

app = Flask(__name__)
writer = threading.Lock()


@app.get("/healthz")
def health():
    return {}


@app.post("/api/v1/sync")
def sync():
    changes = json.loads(gzip.decompress(request.get_data()))["changes"]
    rows = [(change["character"], change["id"], json.dumps(change)) for change in changes]
    with writer, database:
        database.executemany("INSERT OR IGNORE INTO changes VALUES (?, ?, ?)", rows)
    return {"cursor": "", "changes": [], "rejected": []}


if __name__ == "__main__":
    folder, port = sys.argv[1:]
    database = sqlite3.connect(Path(folder, "floor.sqlite3"), check_same_thread=False)
    database.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
        "CREATE TABLE changes (character, id, body, UNIQUE (character, id))"
    )
    waitress.serve(app, host="127.0.0.1", port=port, connection_limit=500)
