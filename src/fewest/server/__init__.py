"""The HTTP API, live updates, and the tables in play."""
