"""A game held in memory, with a grimoire to import and export."""

from pathlib import Path

from besace_rules import fold_game
from besace_server.changes.validation import change_schema
from besace_server.sheets.grimoire.book import grimoire_table
from tests.roster.games import Game, delimited, written

SAMPLE = Path(__file__).with_name("sample.csv")


def table(*rows):
    return delimited(rows, ";").encode()


def by_name(grimoire):
    """Definitions without their ids, which differ from game to game."""
    names = {each["id"]: each["name"] for each in (*grimoire.counters, *grimoire.entries)}

    def plain(value):
        if isinstance(value, dict):
            kept = {key: each for key, each in value.items() if key not in ("id", "position")}
            return {k: names[v] if k in ("counter", "entry") else plain(v) for k, v in kept.items()}
        return [*map(plain, value)] if isinstance(value, list) else value

    return {
        family: {each["name"]: plain(each) for each in getattr(grimoire, family)}
        for family in ("entries", "counters", "rules")
    }


class Book(Game):
    @classmethod
    def sample(cls, game_id="game-0001"):
        (game := cls(game_id)).learn(SAMPLE.read_bytes())
        return game

    def check_written(self):
        assert [e for c in self.written if (e := change_schema(c["kind"]).validate(c))] == []

    def learn(self, content, language="en", **corrections):
        return self.load(content, language, subject="grimoire", **corrections)

    def load(self, content, language="en", **corrections):
        result = super().load(content, language, **corrections)
        self.check_written()
        return result

    def export_grimoire(self, extension="csv", language="fr"):
        return written(grimoire_table(self, self.now, language), extension)

    @property
    def folded(self):
        return fold_game(self.changes_of(None))

    @property
    def named(self):
        return by_name(self.folded.grimoire)

    def id_of(self, name):
        grimoire = self.folded.grimoire
        return next(e["id"] for e in (*grimoire.entries, *grimoire.counters) if e["name"] == name)

    def put(self, character, field, value, role="referee"):
        own = self.changes_of(character := self[character].id)
        replaces = [c["id"] for c in own if c["kind"] == "put" and c["data"]["field"] == field]
        self.write(character, "put", role, field=field, value=value, replaces=replaces)

    def grant(self, character, entry, known=True):
        self.put(character, f"knows.{self.id_of(entry)}", {"name": entry, "known": known})

    def knows(self, character):
        return sorted(each["name"] for each in self[character].abilities)

    def counters(self, character):
        return {c["name"]: (c["current"], c["max"]) for c in self[character].counters}
