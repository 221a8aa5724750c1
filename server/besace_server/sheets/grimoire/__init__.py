"""A grimoire in and out. `docs/grimoire.md` says what is read, and how.

An import goes `columns` → `rows` → `plan`. `cells` reads one cell, and `export` writes it back.
"""
