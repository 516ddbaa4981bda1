"""Runs the pieces of a long search on threads or on a cluster, and keeps their results."""
