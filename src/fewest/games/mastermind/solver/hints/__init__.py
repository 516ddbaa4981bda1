"""Finds the value of one position, exactly or by estimate."""
