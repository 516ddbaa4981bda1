"""The service's storage in SQL, on SQLite or PostgreSQL."""
