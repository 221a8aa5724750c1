"""The database: its connection, its tables and their migrations, and each game's log."""
