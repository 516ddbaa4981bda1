"""The engine for Mastermind and Bulls and Cows. docs/mastermind-engine.md explains the method."""
