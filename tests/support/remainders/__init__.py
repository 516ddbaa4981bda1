"""Remainders: a guessing game with no coach of its own, whose moves are not all secrets."""
