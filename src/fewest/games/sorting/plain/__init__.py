"""The search of the Sorting game in plain Python. It shares no search code with `solver`."""
