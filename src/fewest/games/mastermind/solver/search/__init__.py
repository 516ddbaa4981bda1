"""The exact search for the least total of one set of codes."""
