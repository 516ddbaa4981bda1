"""The API of a player: their identity, their data and their rewards."""
