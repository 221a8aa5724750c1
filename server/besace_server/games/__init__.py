"""What happens in a game: sync, admission of changes, codes, devices and hand-overs."""
