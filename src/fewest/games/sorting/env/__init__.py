"""The Sorting game for agents."""
