"""Mastermind's side of the plain solver. Nothing here needs NumPy or Numba."""
