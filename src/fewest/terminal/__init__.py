"""Play in the terminal: one loop, two kinds of screen, and a file for each game."""
