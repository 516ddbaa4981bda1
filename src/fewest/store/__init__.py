"""Players and tables in SQL, on SQLite or PostgreSQL."""
