"""The server's routes to the pages and their files."""
