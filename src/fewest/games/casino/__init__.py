"""SortingCasino."""
