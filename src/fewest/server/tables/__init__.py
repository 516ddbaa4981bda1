"""The API of tables, and their live updates."""
