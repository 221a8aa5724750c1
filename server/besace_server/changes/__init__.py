"""Changes as values: checking them, making them and unpacking them. No database."""
