"""SQLite: the only SQL in the project, and what is kept in it."""
