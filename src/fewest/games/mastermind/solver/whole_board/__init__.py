"""Splits the search of a whole board into subproblems, and joins their results."""
