import gzip
from io import BytesIO
from string import Formatter
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from besace_server.sheets.messages import CAUSES, NOTICES, REFUSALS
from besace_server.sheets.problems import RosterError
from tests.roster.games import HEADER, causes, lines, read, sample

SHEET = "xl/worksheets/sheet2.xml"


def archive(parts):
    output = BytesIO()
    with ZipFile(output, "w", ZIP_DEFLATED) as target:
        for name, content in parts.items():
            target.writestr(name, content)
    return output.getvalue()


def altered(old, new):
    with ZipFile(BytesIO(sample("workbook.xlsx"))) as source:
        parts = {name: source.read(name) for name in source.namelist()}
    assert old in parts[SHEET]
    return archive(parts | {SHEET: parts[SHEET].replace(old, new)})


def roster(rows):
    return lines(HEADER, *(f"Garde {n},Joueur {n},3,3,3" for n in range(rows)))


REFUSED = {
    "nothing": (lambda: b"", "empty"),
    "separators": (lambda: b";;;\r\n \r\n", "empty"),
    "xls": (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500), "old_excel"),
    "pdf": (lambda: b"%PDF-1.7\n", "other_format"),
    "png": (lambda: b"\x89PNG\r\n\x1a\n", "other_format"),
    "jpeg": (lambda: b"\xff\xd8\xff\xe0", "other_format"),
    "page": (lambda: b"<!DOCTYPE html><title>Connexion</title>", "other_format"),
    "json": (lambda: b'{"changes": []}', "other_format"),
    "gzip": (lambda: gzip.compress(sample("clean.csv")), "other_format"),
    "ods": (lambda: archive({"content.xml": ""}), "other_format"),
    "docx": (lambda: archive({"word/document.xml": ""}), "other_format"),
    "binary": (lambda: bytes(range(256)) * 9, "not_a_roster"),
    "prose": (lambda: lines("Bonjour !", "Voici la liste."), "not_a_roster"),
    "cut workbook": (lambda: sample("workbook.xlsx")[:3000], "damaged"),
    "entities": (
        lambda: altered(b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet'),
        "damaged",
    ),
    "over 5 MB": (lambda: sample("clean.csv").ljust(5 * 1024 * 1024 + 1), "too_large"),
    "over 10,000 rows": (lambda: roster(10_001), "too_many_rows"),
    "over 500 columns": (lambda: b"a," * 501, "too_many_rows"),
    "inflating text": (lambda: altered(b"Rouille", b"a" * 41 * 1024 * 1024), "inflates"),
    "inflating tags": (
        lambda: altered(b"</sheetData>", b"<row/>" * 1_000_000 + b"</sheetData>"),
        "inflates",
    ),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_file_that_is_no_roster_or_is_over_a_limit_is_refused_with_its_cause(case):
    make, cause = REFUSED[case]
    with pytest.raises(RosterError) as refusal:
        read(make())
    assert refusal.value.problem.cause == cause


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lines("Article,Prix", "Bois,12"), "missing_columns"),
        (lines("Nom,Courriel", "Léa Roy,lea@example.org"), "missing_columns"),
        (lines(HEADER), "no_rows"),
    ],
)
def test_a_table_of_something_else_makes_no_character(content, cause):
    result = read(content)
    assert (result["refusal"]["cause"], result["characters"]) == (cause, [])


def test_ten_thousand_rows_are_read():
    assert len(read(roster(10_000))["characters"]) == 10_000


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"A1:C6", b"A1:XFD1048576"),
        (b"A1:C6", b"A1:A1"),
        (b"A1:C1", b"D1:XFD1048576"),
        (b"</sheetData>", b'<row r="1048576"><c r="XFD1048576" s="1"/></row></sheetData>'),
    ],
)
def test_the_size_that_a_workbook_claims_does_not_matter(old, new):
    assert read(altered(old, new)) == read(sample("workbook.xlsx"))


@pytest.mark.parametrize("encoding", ["mac_roman", "cp850"])
def test_excels_older_encodings_are_read_with_a_notice(encoding):
    result = read(f"{HEADER}\rMère Ortie,Inès Côté,2,3,4".encode(encoding))
    assert [(c["name"], c["player"]) for c in result["characters"]] == [("Mère Ortie", "Inès Côté")]
    assert causes(result["notices"]) == [(None, None, "encoding")]


def test_accents_survive_mixed_or_twice_applied_encodings():
    row = "Cœur d’Orme,Léa,3,3,3\n"
    mixed = f"{HEADER}\n{row}".encode() + "Sève,Zoé,3,3,3".encode("cp1252")
    twice = f"{HEADER}\n{row}Sève,Zoé,3,3,3".encode().decode("cp1252").encode()
    for content in (mixed, twice):
        assert [c["name"] for c in read(content)["characters"]] == ["Cœur d’Orme", "Sève"]


def test_every_message_says_the_same_things_in_both_languages():
    for cause, phrases in (REFUSALS | CAUSES | NOTICES).items():
        french, english = (
            {name for _, name, _, _ in Formatter().parse(p) if name} for p in phrases
        )
        assert french == english, cause
