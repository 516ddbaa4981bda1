"""The API of hints, reviews, lessons and puzzles, and the processes that work them out."""
