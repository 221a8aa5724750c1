"""Rosters in and out of spreadsheets. `docs/rosters.md` says what is read, and how.

An import goes `files` → `layout` → `entries` → `matching` → `plan`, all of it pure.
"""
