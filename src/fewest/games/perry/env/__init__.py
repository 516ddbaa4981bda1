"""Master Perry for agents."""
