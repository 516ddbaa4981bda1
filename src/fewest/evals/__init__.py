"""Evaluates language models: whole games and single positions, as tasks for Inspect."""
