"""SortingCasino in the browser."""
