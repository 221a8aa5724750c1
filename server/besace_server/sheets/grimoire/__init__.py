"""A grimoire goes `columns` → `rows` → `plan`. `book` is the game's own, as cells."""
