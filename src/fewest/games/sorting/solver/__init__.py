"""The exact solver of the Sorting game. Only `searcher` and what it uses load Numba."""
