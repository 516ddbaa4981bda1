"""Finds the messages in the source, and keeps the catalogues in step with it."""
