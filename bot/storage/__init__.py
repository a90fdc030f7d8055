"""SQLite: the only code that knows the tables."""
