"""Holds codes as numbers, scores and filters them, and finds their symmetries."""
