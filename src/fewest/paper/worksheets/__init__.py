"""Worksheets: a page of generated puzzles for each pupil, and an answer key."""
