"""The HTTP API and live updates. A route parses, authenticates, limits and calls the service."""
