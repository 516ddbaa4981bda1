"""Hints, reviews and strategy files. Everything here is handed a game, and looks none up."""
