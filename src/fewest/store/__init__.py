"""Players and tables in SQL."""
