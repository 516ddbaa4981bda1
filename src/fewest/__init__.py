"""Four games of deduction and sorting."""
