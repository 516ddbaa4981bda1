"""SortingCasino for agents."""
