"""What each request does, with no web framework and no SQL."""
