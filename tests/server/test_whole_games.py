"""What reads a whole game folds no more than it must, and gives the same answers as if it did."""

import os
import pty
import random
import subprocess
import sys
import tracemalloc

from besace_rules import Settings, fold, fold_game
from besace_server.backups import restore_export
from besace_server.backups.file import header_of
from besace_server.games import folding
from besace_server.storage.log import open_log
from tests.benchmarks.played_game import PlayedGame
from tests.roster.games import Game
from tests.rules.histories import history
from tests.server.table import inside
from tests.sites import Site, change

HISTORIES = [history(seed) for seed in range(400)]


def test_a_sheet_stays_the_same_until_its_next_change():
    changed = 0
    for seed, each in enumerate(HISTORIES):
        changes, settings, now = each["changes"], Settings(**each["settings"]), each["now"]
        if sheet := fold(changes, settings, now):
            until = min(folding.next_change(sheet, changes, now), 2**53)
            for later in (until - 1, random.Random(seed).randrange(now, until)):
                assert fold(changes, settings, later) == sheet, seed
            changed += fold(changes, settings, until) != sheet
    assert changed > 20


def test_an_outline_tells_who_a_character_is_as_its_whole_sheet_does():
    def identity(sheet):
        return sheet and (sheet.fields, sheet.approved, sheet.archived, sheet.status == "dead")

    for seed, each in enumerate(HISTORIES):
        log, game = Game(), fold_game([])
        # Format 2 listed only costs and effects as parts, whereas these histories list anything.
        log.log = [change for change in each["changes"] if "parts" not in change["data"]]
        for character, outline, _ in folding.outlines(log, game):
            assert identity(outline) == identity(folding.whole(log, game, character, 0)[0]), seed


def test_asked_again_only_the_sheets_that_may_have_changed_are_folded(table, monkeypatch):
    other, _ = table.referee.add_character(name="Brume")
    table.player.send(change("adjust", table.hero, role="player", pool="mp", by=-1, at=1, until=50))
    folded = []

    def counting(changes, *rest, **more):
        folded.append(changes[0]["character"])
        return fold(changes, *rest, **more)

    def ask(now):
        folded.clear()
        with inside(table.site), open_log(table.game) as log:
            sheets = list(folding.sheets_as_json(log, now))
            again = set(folded)
            fresh = [next(folding.sheets_as_json(log, now, who)) for who, _ in log.characters()]
        assert sheets == fresh
        return again

    monkeypatch.setattr(folding, "fold", counting)
    assert [ask(10), ask(49), ask(50), ask(49)] == [{table.hero, other}, set(), *[{table.hero}] * 2]
    table.referee.send(
        change("adjust", other, pool="hp", by=-1), change("note", None, text="Pluie")
    )
    assert ask(49) == {other}
    table.referee.send(change("set", None, field="saves_from", value="everyone"))
    assert ask(49) == {table.hero, other}


def test_the_sheets_come_gzipped_or_not_and_an_erased_one_never_again(table):
    other, _ = table.referee.add_character(name="Brume")
    packed = table.referee.request("GET", "characters", headers={"Accept-Encoding": "gzip"})
    assert packed.headers["Content-Encoding"] == "gzip"
    assert packed.json["characters"] == table.referee.sheets()
    table.referee.send(change("erase", other))
    assert [sheet["id"] for sheet in table.referee.sheets()] == [table.hero]


def test_restoring_a_phones_file_takes_no_more_memory_for_a_larger_game(tmp_path):
    def peak(characters):
        file = PlayedGame(characters, seed=characters).export(tmp_path / "phone.json")
        with inside(Site(tmp_path / "site")):
            tracemalloc.start()
            try:
                assert header_of(file) is None
                restore_export(file, replace=False)
                return tracemalloc.get_traced_memory()[1]
            finally:
                tracemalloc.stop()

    assert peak(20) * 1.5 > peak(60)


def test_long_work_shows_its_progress_in_a_terminal_and_nowhere_else():
    script = (
        "import sys; from besace_server import progress; progress.PATIENCE_SECONDS = 0\n"
        "progress.report('Saving a game', 1, 4)\n"
        "with progress.showing(): sys.stdin.read()"
    )
    command, (screen, terminal) = [sys.executable, "-c", script], pty.openpty()
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=terminal):
        assert os.read(screen, 100).startswith(b"\rSaving a game: 25 %")
    os.close(screen)
    os.close(terminal)
    assert subprocess.run(command, input=b"", capture_output=True, check=True).stderr == b""
