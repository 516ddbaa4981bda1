"""The coach of a guessing game that brings none. It knows the game only through its `Board`."""
