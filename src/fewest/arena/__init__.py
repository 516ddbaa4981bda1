"""Runs anyone's bots: in a tournament, against perfect play, or at a server's table."""
