"""The Sorting game."""
