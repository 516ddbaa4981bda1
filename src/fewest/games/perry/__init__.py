"""Master Perry."""
