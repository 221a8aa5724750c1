"""Spreadsheets in and out. `docs/rosters.md` says what is read, and how.

Any import starts with `reader`. A roster then goes `layout` → `entries` → `matching` → `plan`,
with `belongings` and `giving` for its columns of the grimoire. A grimoire goes to `grimoire`.
"""
