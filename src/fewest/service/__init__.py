"""What each request does, with no web framework and no SQL.

Only the standard library is imported, so the same code can run in a browser. Storage and solver
work are reached through the protocols in `storage` and `workers`.
"""
