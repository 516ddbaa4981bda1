"""The whole strategies that `fewest solve` builds for the Sorting game."""
