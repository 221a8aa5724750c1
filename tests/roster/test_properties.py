import csv
import unicodedata
from contextlib import suppress

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from besace_rules.fields import CHARACTER_FIELDS
from besace_rules.spelling import spelling, tidy
from besace_server.sheets.problems import SheetError
from besace_server.sheets.terms import TERMS
from tests.roster.games import SAMPLES, Game, delimited, read, sample, workbook

seeded = settings(
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    phases=[Phase.generate],
    suppress_health_check=[HealthCheck.too_slow],
)

WORDS = [
    "Sœur",
    "Thrân",
    "d’Orme",
    "Éloi",
    "Côté,",
    "le;",
    '"Borgne"',
    "Noël",
    "Île|",
    "7",
    "Brume",
]
names = st.lists(st.sampled_from(WORDS), min_size=1, max_size=3).map(" ".join)
any_names = st.one_of(
    st.text(st.characters(codec="utf-8"), min_size=1, max_size=20).map(tidy).filter(bool),
    st.sampled_from(
        [
            "=A1",
            "'=A1",
            "'",
            "-",
            "Total",
            "idem",
            "Joueur",
            "_x0041_",
            "#N/A",
            '="a"',
            "Ã©",
            '"',
            "007",
        ]
    ),
)


def characters(texts):
    numbers = {
        name: st.integers(shape["min"], shape["max"])
        for name, shape in CHARACTER_FIELDS.items()
        if shape["type"] == "integer"
    }
    others = {"player": st.just("") | texts, "group": st.just("") | texts}
    return st.fixed_dictionaries(
        {"name": texts, "type": st.sampled_from(["player", "npc"]), **others, **numbers}
    )


rosters = st.lists(
    characters(names), min_size=1, max_size=5, unique_by=lambda c: spelling(c["name"])
)


def table(roster, order=tuple(CHARACTER_FIELDS), language=0):
    return [
        [TERMS[name][language] for name in order],
        *([c[name] for name in order] for c in roster),
    ]


@st.composite
def saved(draw, roster):
    """The roster, in any of the ways that people lay it out and programs save it."""
    header, *body = table(
        roster, draw(st.permutations(list(CHARACTER_FIELDS))), draw(st.integers(0, 1))
    )
    case = draw(st.sampled_from([str, str.upper, str.lower, " {} :".format]))
    rows = [[case(title) for title in header] + ["Allergies"]]
    for row in body:
        rows += [[""] * len(rows[0])] * draw(st.integers(0, 1)) + [[*row, 'noix,\n"guêpes";']]
    rows = draw(st.sampled_from([[], [["Inscriptions, été; 2026"], []]])) + rows
    rows = [[""] * margin + row for margin in [draw(st.integers(0, 2))] for row in rows]
    encoding = draw(
        st.sampled_from(
            ["xlsx", "utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be"]
        )
    )
    if encoding == "xlsx":
        return workbook(Consignes=[["À remplir", "avant mai"]], Liste=rows)
    separator, ending = draw(st.sampled_from(",;\t|")), draw(st.sampled_from(["\n", "\r\n", "\r"]))
    quoting = draw(st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]))
    text = draw(st.sampled_from(["", f"sep={separator}{ending}"])) + delimited(
        rows, separator, ending, quoting
    )
    if encoding != "cp1252" and draw(st.booleans()):
        text = unicodedata.normalize("NFD", text)
    return text.encode(encoding)


@seeded
@given(rosters, st.data())
def test_however_a_roster_is_saved_it_reads_like_a_clean_file(roster, data):
    result = read(data.draw(saved(roster)))
    assert (result["characters"], result["problems"]) == (roster, [])


@seeded
@given(rosters, st.text(st.characters(codec="utf-8"), max_size=8), st.data())
def test_a_spoiled_cell_gives_a_character_or_a_problem_and_spares_other_rows(roster, junk, data):
    rows = table(roster)
    rows[1][data.draw(st.integers(4, 10))] = junk
    result = read(delimited(rows, quoting=csv.QUOTE_ALL).encode())
    lines = {added["line"] for added in result["added"]} | {p["line"] for p in result["problems"]}
    assert lines == set(range(2, len(roster) + 2))
    assert [added["fields"] for added in result["added"] if added["line"] > 2] == roster[1:]


@seeded
@given(
    st.sampled_from(sorted(path.name for path in SAMPLES.iterdir())),
    st.binary(max_size=30),
    st.data(),
)
def test_a_damaged_file_is_read_or_refused_and_never_gives_an_illegal_sheet(name, junk, data):
    content, game = sample(name), Game()
    start = data.draw(st.integers(0, len(content)))
    with suppress(SheetError):
        game.load(content[:start] + junk + content[start + data.draw(st.integers(0, 40)) :])
    for sheet in game.sheets:
        assert 1 <= len(sheet.fields["name"]) <= 120
        assert 0 <= sheet.fields["poison"] <= 6


@seeded
@given(rosters, rosters, st.data())
def test_a_second_import_of_any_file_writes_nothing(earlier, roster, data):
    game = Game()
    game.load(delimited(table(earlier)).encode())
    game.edit(earlier[0]["name"], data.draw(st.sampled_from(["name", "player"])), "Autre")
    game.load(data.draw(saved(roster)))
    game.load(data.draw(saved(roster)))
    assert game.written == []


@seeded
@given(
    st.lists(characters(any_names), min_size=1, max_size=4),
    st.sampled_from(["csv", "xlsx"]),
    st.sampled_from(["fr", "en"]),
)
def test_an_export_imports_back_unchanged_into_its_own_game_or_another(roster, extension, language):
    game, other = Game(), Game("game-0002")
    for fields in [*roster, roster[0]]:
        game.create(fields["name"], **fields)
    content = game.export(extension, language)
    result = game.load(content)
    assert (game.written, result["problems"], result["refusal"]) == ([], [], None)
    other.load(content)
    assert sorted(str(s.fields) for s in other.sheets) == sorted(str(s.fields) for s in game.sheets)
    other.load(content)
    assert other.written == []
