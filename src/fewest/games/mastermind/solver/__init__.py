"""The engine for Mastermind and Bulls and Cows, which `analysis` and `solving` lead into.

docs/mastermind-engine.md explains the method, its terms and these folders.
"""
