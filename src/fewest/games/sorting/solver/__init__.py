"""The compiled search of the Sorting game. Its modules load NumPy and Numba."""
