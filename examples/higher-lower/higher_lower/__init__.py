"""Higher or Lower: a small game that shows how to add one to Fewest."""
