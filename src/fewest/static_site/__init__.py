"""The site that needs no server: `build` writes it, and `worker` is the Python that it runs."""
