"""The strategies that choose a guess by a simple rule, without a search."""
