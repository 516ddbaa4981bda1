"""The API of hints, reviews, lessons and puzzles."""
