"""The exact solver of Master Perry. Only `searcher` and what it uses load Numba."""
