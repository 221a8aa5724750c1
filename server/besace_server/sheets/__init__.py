"""Spreadsheets in and out. `docs/rosters.md` says what is read, and how.

Any import starts with `reader`. A roster then goes `layout` → `entries` → `matching` → `plan`.
"""
