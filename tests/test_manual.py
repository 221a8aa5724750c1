"""The reference pages are true: their examples run, and what they name exists."""

import json
import re
import shlex
from pathlib import Path
from urllib.parse import unquote

import click
import pytest

from besace_server.app import create_app
from besace_server.cli import main
from tests.sites import Site

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
PAGES = {path: path.read_text(encoding="utf-8") for path in sorted(DOCS.rglob("*.md"))}
ROSTER = """Joueur;Faction;Personnage;Stats;Payé;Points
Léa;Saules;Ysolde;2-3-4;oui;1
Jo;Pont;Ortie;3-3-3;non;2
Éloi;Pont;Roc;3-3-3;oui;0
Ana;Pont;Givre;3-3-3;oui;0
Noé;Pont;Houx;3-3-3;oui;0
Lou;Pont;Brume la Grise;3-3-3;oui;0
"""


def blocks(page, language):
    text = (DOCS / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


class Reader:
    """Someone who types a page's lines, with their own game, codes and files."""

    def __init__(self, site):
        self.site, self.game = site, site.new_game()
        self.referee = site.join(self.game["referee_code"])
        self.referee.add_character(name="Brume")
        self.blanks = {
            "GAME": self.game["game"],
            "ID": self.referee.sheets()[0]["id"],
            "CODE": self.game["referee_code"],
            "TOKEN": self.referee.token,
            "HOST_CODE": json.loads(site.run("host", "code", "--json").stdout)["host_code"],
        }

    def words(self, line):
        line = re.sub(r"\b[A-Z_]+\b", lambda word: self.blanks.get(word[0], word[0]), line)
        line = line.replace("/var/lib/besace", str(self.site.data))
        return shlex.split(line, comments=True)[1:]

    def besace(self, line):
        return self.site.run(*self.words(line)).stdout

    def curl(self, line):
        _, url, *rest = self.words(line)
        options = dict(zip(rest[::2], rest[1::2], strict=True))
        body = options["-d"].encode() if "-d" in options else None
        headers = dict([options["-H"].split(": ")] if "-H" in options else [])
        path = url.removeprefix("http://127.0.0.1:8000")
        reply = self.site.request("POST" if body else "GET", path, body, headers=headers)
        assert reply.status in (200, 201), (line, reply.body)


@pytest.fixture
def reader(site, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Reader(site)


def lines(page):
    return [line for block in blocks(page, "sh") for line in block.splitlines()]


@pytest.mark.parametrize(
    "page",
    [
        "api.md",
        "commands.md",
        "erasure.md",
        "grimoire.md",
        "host-api.md",
        "importing.md",
        "rosters.md",
    ],
)
def test_the_commands_of_a_page_run_in_order(reader, page):
    Path("inscriptions.xlsx").write_text(ROSTER, encoding="utf-8")
    if page in ("grimoire.md", "rosters.md"):
        spells = "Nom;Coût;Portée;Prix\nSoin;2;Contact;3\n"
        Path("sorts.xlsx").write_text(spells, encoding="utf-8")
        reader.besace("besace grimoire import sorts.xlsx --game GAME --column Coût=mp")
    typed = [line for line in lines(page) if not line.startswith("besace serve")]
    assert typed
    for line in typed:
        getattr(reader, line.split()[0])(line)


def test_the_hosts_commands_move_a_game_to_an_empty_server(reader, tmp_path):
    # A phone's export has tests of its own.
    typed = [line for line in lines("hosting.md") if re.match(r"besace (?!.*\.json )", line)]
    reader.site.stop()
    for number, line in enumerate(typed):
        if " restore " not in line:
            reader.besace(line)
            continue
        restored = Site(tmp_path / f"empty-{number}").run(*reader.words(line), "--json")
        assert reader.game["game"] in restored.stdout


def test_a_transcript_is_what_the_command_prints(reader):
    [transcript] = blocks("commands.md", "console")
    for example in transcript.split("$ ")[1:]:
        line, printed = example.split("\n", 1)
        assert reader.besace(line).strip() == printed.strip()


@pytest.mark.parametrize("page", ["grimoire.md", "season.md"])
def test_an_example_of_a_grimoire_imports_whole(reader, page):
    [cells] = blocks(page, "csv")
    Path("sorts.csv").write_text(cells, encoding="utf-8")
    report = json.loads(reader.besace("besace grimoire import sorts.csv --game GAME --json"))
    names = {row.split(";")[0] for row in cells.splitlines()[1:]}
    assert report["problems"] == []
    assert names <= {row["name"] for row in report["added"]}


def test_the_example_of_a_change_is_accepted(reader):
    wound = json.loads(*blocks("changes.md", "json")) | {"character": reader.blanks["ID"]}
    body = {"cursor": None, "changes": [wound]}
    reply = reader.site.request("POST", "/api/v1/sync", body, token=reader.referee.token)
    assert reply.json["rejected"] == []


def flags_of(command):
    context = click.Context(command)
    for parameter in command.get_params(context):
        yield from (*parameter.opts, *parameter.secondary_opts)
    if isinstance(command, click.Group):
        for name in command.list_commands(context):
            yield from flags_of(command.get_command(context, name))


def test_every_flag_that_the_manual_names_exists():
    # These also name flags of pip and of Chromium.
    others = ("hosting.en.md", "hosting.fr.md", "performance.md")
    text = "\n".join(text for page, text in PAGES.items() if page.name not in others)
    typed = re.findall(r"`--[^`]*", text)
    typed += re.findall(r"\bbesace (?!--)[a-z][^`\n]*", "\n".join(PAGES.values()))
    named = set(re.findall(r"--[a-z][a-z-]*", " ".join(typed)))
    assert named - set(flags_of(main)) == set()


def test_every_route_that_the_manual_names_exists(tmp_path):
    routes = create_app(f"sqlite:///{tmp_path}/besace.sqlite3").url_map.bind("")
    named = re.findall(r"`(GET|POST) (/api/v1/[\w/-]+)`", "".join(PAGES.values()))
    assert named
    assert [route for route in named if not routes.test(route[1], route[0])] == []


def test_the_server_gives_every_page_and_all_that_it_links_to(site):
    def fetch(path):
        reply = site.request("GET", f"/docs/{path.resolve().relative_to(DOCS)}")
        assert reply.status == 200, path
        return reply.body.decode(errors="replace")

    readme = [ROOT / "README.md", ROOT / "CHANGELOG.md"]
    links = [
        (ROOT / "README.html", link.replace(".md", ".html"))
        for page in readme
        for link in re.findall(r"\]\((docs/[^)]+)\)", page.read_text(encoding="utf-8"))
    ]
    for page in (path.with_suffix(".html") for path in PAGES):
        links += [(page, link) for link in re.findall(r'(?:href|src)="([^/"][^:"]*)"', fetch(page))]
    for page, link in links:
        target, _, anchor = unquote(link).partition("#")
        content = fetch(page.parent / target if target else page)
        assert not anchor or f'id="{anchor}"' in content, (page.name, link)
