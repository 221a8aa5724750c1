import gzip
from io import BytesIO
from string import Formatter
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from besace_server.sheets.problems import MESSAGES, SheetError
from tests.roster.games import HEADER, MISREAD, causes, lines, read, sample, workbook

SHEET = "xl/worksheets/sheet2.xml"


def archive(parts):
    output = BytesIO()
    with ZipFile(output, "w", ZIP_DEFLATED) as target:
        for name, content in parts.items():
            target.writestr(name, content)
    return output.getvalue()


def altered(old, new, content=None, part=SHEET):
    with ZipFile(BytesIO(content or sample("workbook.xlsx"))) as source:
        parts = {name: source.read(name) for name in source.namelist()}
    assert old in parts[part]
    return archive(parts | {part: parts[part].replace(old, new)})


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
    "odt": (lambda: archive({"mimetype": "text", "content.xml": ""}), "other_format"),
    "docx": (lambda: archive({"word/document.xml": ""}), "other_format"),
    "binary": (lambda: bytes(range(256)) * 9, "not_a_roster-file"),
    "prose": (lambda: lines("Bonjour !", "Voici la liste."), "not_a_roster"),
    "cut workbook": (lambda: sample("workbook.xlsx")[:3000], "damaged"),
    "over 5 MB": (lambda: sample("clean.csv").ljust(5 * 1024 * 1024 + 1), "too_large"),
    "over 10,000 rows": (lambda: roster(10_001), "too_many_rows"),
    "over 500 columns": (lambda: b"a," * 501, "too_many_rows"),
    "inflating text": (lambda: altered(b"Rouille", b"a" * 41 * 1024 * 1024), "inflates"),
    "a range of 13 million cells": (
        lambda: altered(b"</sheetData>", b'<row><c r="ZZ19000"><v>1</v></c></row></sheetData>'),
        "inflates",
    ),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_file_that_is_no_roster_or_is_over_a_limit_is_refused_with_its_cause(case):
    make, cause = REFUSED[case]
    with pytest.raises(SheetError) as refusal:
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


def test_a_stray_cell_a_million_rows_down_is_pointed_out():
    stray = b'<row r="1048576"><c r="AZ1048576"><v>1</v></c></row></sheetData>'
    result = read(altered(b"</sheetData>", stray))
    assert len(result["characters"]) == 2
    assert "AZ1048576" in result["notices"][0]["message"]


def test_an_ods_file_gives_its_errors_and_merged_cells_and_survives_a_stray():
    def row(*cells):
        return f"<table:table-row>{''.join(cells)}</table:table-row>"

    def cell(text, more=""):
        start = f'<table:table-cell office:value-type="string" {more}>'
        return f"{start}<text:p>{text}</text:p></table:table-cell>"

    error = cell("#N/A", 'office:string-value="" calcext:value-type="error"')
    gap = '<table:table-cell table:number-columns-repeated="50"/>'
    rows = [
        row(*map(cell, ["Pic", "Jo", "3", "3"]), cell(5, 'table:number-rows-spanned="2"')),
        row(*map(cell, ["Roc", "Al", "3", "3"]), "<table:covered-table-cell/>"),
        row(*map(cell, ["Sel", "Bo", "3", "3"]), error),
        f'<table:table-row table:number-rows-repeated="1048000">{gap}</table:table-row>',
        row(gap, cell("x")),
    ]
    end, ods = b"</table:table>", (MISREAD / "ods.ods").read_bytes()
    result = read(altered(end, "".join(rows).encode() + end, ods, "content.xml"))
    assert [c["mental"] for c in result["characters"]] == [4, 2, 5, 5]
    assert causes(result["problems"]) == [(6, "E", "formula")]


@pytest.mark.parametrize("name", ["ods.ods", "xls.xls", "strict-xlsx.xlsx"])
def test_no_library_warns_while_a_workbook_is_read(name, monkeypatch):
    monkeypatch.setenv("PYTHONWARNINGS", "error")
    assert read((MISREAD / name).read_bytes())["characters"]


def test_a_fault_of_ours_is_not_blamed_on_the_file(tmp_path, monkeypatch):
    (tmp_path / "python_calamine.py").write_text("raise ImportError('Léa Roy')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with pytest.raises(SheetError, match=r"ImportError, workbook.py:\d+") as refusal:
        read(sample("workbook.xlsx"))
    assert refusal.value.problem.cause == "our_fault"
    assert "Léa" not in str(refusal.value)


def test_an_error_cell_in_a_workbook_is_not_a_blank():
    result = read(workbook(Liste=[["Perso", "Stats", "Poison"], ["Pic", "2-3-4", "#N/A"]]))
    assert causes(result["problems"]) == [(2, "C", "formula")]


def test_every_message_says_the_same_things_in_both_languages():
    for cause, phrases in MESSAGES.items():
        french, english = (
            {name for _, name, _, _ in Formatter().parse(p) if name}
            for p in (phrases["fr"], phrases["en"])
        )
        assert french == english, cause


def test_a_referee_corrects_the_encoding():
    content = f"{HEADER}\nŁucja Kręta,Jo,2,3,4".encode("cp1250")
    assert read(content)["characters"][0]["name"] != "Łucja Kręta"
    result = read(content, encoding="windows-1250")
    assert (result["characters"][0]["name"], result["encoding"]) == ("Łucja Kręta", "cp1250")
    with pytest.raises(SheetError, match="is not one of: utf-8"):
        read(content, encoding="rot13")


def test_hidden_and_struck_rows_of_an_ods_file_get_a_notice():
    def row(name, row="", cell="", span="{}"):
        start = '<table:table-cell office:value-type="string"'
        cells = [f"{start} {cell}><text:p>{span.format(name)}</text:p></table:table-cell>"]
        cells += [f"{start}><text:p>{text}</text:p></table:table-cell>" for text in (name, 3, 3, 3)]
        return f"<table:table-row {row}>{''.join(cells)}</table:table-row>"

    rows = [
        row("Pic", row='table:visibility="collapse"'),
        row("Roc", cell='table:style-name="barre"'),
        row("Sel", span='<text:span text:style-name="barre">{}</text:span>'),
        row("Val"),
    ]
    style = (
        '<office:automatic-styles><style:style style:name="barre"><style:text-properties '
        'style:text-line-through-style="solid"/></style:style></office:automatic-styles>'
    )
    end, ods = b"</table:table>", (MISREAD / "ods.ods").read_bytes()
    ods = altered(b"<office:body>", style.encode() + b"<office:body>", ods, "content.xml")
    result = read(altered(end, "".join(rows).encode() + end, ods, "content.xml"))
    assert [c["name"] for c in result["characters"]][2:] == ["Pic", "Roc", "Sel", "Val"]
    assert causes(result["notices"]) == [(line, None, "hidden") for line in (4, 5, 6)]
