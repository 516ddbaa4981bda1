"""What every route shares: who is asking, limits, errors and middleware."""
