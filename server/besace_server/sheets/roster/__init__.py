"""A roster goes `headers` → `columns` → `rows` → `repeats` → `matching` → `plan`."""
