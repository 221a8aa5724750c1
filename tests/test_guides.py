import re
from pathlib import Path

import pytest

from besace_server.sheets.terms import COLUMNS

ROOT = Path(__file__).parents[1]
CATALOGUES = {"fr": "words.fr.ts", "en": "words.en.ts"}
GUIDES = [f"{reader}.{language}.md" for reader in ("player", "referee") for language in CATALOGUES]


def read(path):
    return path.read_text(encoding="utf-8").replace("\xa0", " ").replace("\u202f", " ")


@pytest.mark.parametrize("guide", [*GUIDES, "hosting.fr.md", "hosting.en.md", "columns.fr.md"])
def test_what_a_guide_puts_in_bold_starts_a_label_of_the_app(guide):
    catalogues = (ROOT / "pwa/src").rglob(CATALOGUES[guide.split(".")[1]])
    words = "".join(map(read, catalogues))
    labels = re.findall(r"\*\*(.+?)(?: \d+)?\*\*", read(ROOT / "docs/guides" / guide))
    assert labels
    assert [each for each in labels if not re.search(f'["`]{re.escape(each)}["` :]', words)] == []


@pytest.mark.parametrize("guide", GUIDES)
def test_a_guide_shows_pictures_in_its_own_language(guide):
    pictures = re.findall(r"\.\./(screenshots/[\w/-]+\.png)", read(ROOT / "docs/guides" / guide))
    assert {Path(each).parent.name for each in pictures} == {guide.split(".")[1]}
    assert [each for each in pictures if not (ROOT / "docs" / each).is_file()] == []


def test_the_french_reference_explains_each_column_as_the_model_workbook_does():
    page = (ROOT / "docs/guides/columns.fr.md").read_text(encoding="utf-8")
    explained = [each for own in COLUMNS.values() for each in own.values() if "help" in each]
    assert [e for e in explained if f"| {e['header'][0]} | {e['help'][0]} |" not in page] == []
