"""Mastermind, and Bulls and Cows."""
