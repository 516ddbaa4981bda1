"""The Sorting game in the browser."""
