"""The exact solver of Master Perry in plain Python. It shares no search code with `solver`."""
