"""The rules of tables, matches and tournaments. Nothing here does I/O."""
