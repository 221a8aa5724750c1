"""Spreadsheets in and out. `docs/importing.md` says what is read, and how.

An import goes `files` → `layout` → `plan`, which `roster` and `grimoire` each fill in with their
own columns and rows, and both store through `merge`.
"""
