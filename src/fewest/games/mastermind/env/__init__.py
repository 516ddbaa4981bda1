"""Mastermind, and Bulls and Cows, for agents."""
