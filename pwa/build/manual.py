"""Turns `docs/` into pages that the server gives out. They stay out of the precache."""

import re
import shutil
from html import escape
from pathlib import Path

from markdown_it import MarkdownIt

MARKDOWN = MarkdownIt().enable("table")
PAGE = """<!doctype html><html lang="{language}"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>{title}</title>
<link rel="stylesheet" href="/docs/manual.css"><nav><a href="/">Besace</a></nav><main>{body}</main>
"""


def render(text: str) -> str:
    """With the anchors that a forge gives to headings, so that the same links work in both."""
    tokens = MARKDOWN.parse(text)
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            heading = re.sub(r"[^\w -]", "", tokens[index + 1].content.lower())
            token.attrSet("id", heading.replace(" ", "-"))
    html = MARKDOWN.renderer.render(tokens, MARKDOWN.options, {})
    return re.sub(r'(href="[^":]+)\.md\b', r"\1.html", html)


def publish(docs: Path, out: Path) -> None:
    shutil.copytree(docs, out, ignore=shutil.ignore_patterns("*.md"))
    for source in docs.rglob("*.md"):
        text = source.read_text(encoding="utf-8")
        page = PAGE.format(
            language="fr" if source.name.endswith(".fr.md") else "en",
            title=escape(text.partition("\n")[0].lstrip("# ")),
            body=render(text),
        )
        (out / source.relative_to(docs)).with_suffix(".html").write_text(page, encoding="utf-8")
