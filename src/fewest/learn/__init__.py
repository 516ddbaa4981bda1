"""Lessons, puzzles, the strategy explorer and a player's progress. Nothing here does I/O."""
