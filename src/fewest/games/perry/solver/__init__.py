"""The compiled solver of Master Perry. Its modules load Numba."""
