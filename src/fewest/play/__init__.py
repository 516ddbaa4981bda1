"""Matches and tables: who plays what, in which order. No I/O."""
