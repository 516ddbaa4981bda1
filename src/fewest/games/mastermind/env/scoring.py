"""The answers to guesses, for whole arrays of codes. An empty hole is one above the last colour."""

import numpy as np

from fewest.agents.encoding import IntArray
from fewest.games.mastermind.rules import CodeBoard

PLACED_KEYS = "-wb"
"""An observation numbers each placed key by its position here."""


def keys(board: CodeBoard, secrets: IntArray, guesses: IntArray) -> IntArray:
    """Give the keys as an observation has them. Pegs and keys lie along the last axis."""
    # NumPy is quick only along a long last axis, so the games go there.
    secrets, guesses = np.ascontiguousarray(secrets.T), np.ascontiguousarray(guesses.T)
    colours = len(board.symbols)
    if board.blanks:
        guesses = guesses * (guesses <= colours)
    right = secrets == guesses
    if board.keys == "placed":
        return _placed(secrets * ~right, guesses, right).T
    black = right.sum(axis=0, dtype=np.int8)
    if board.keys == "black":
        return np.stack([black]).T
    each = np.arange(1, colours + 1, dtype=np.int8).reshape(-1, *[1] * secrets.ndim)
    hidden, tried = ((codes == each).sum(axis=1, dtype=np.int8) for codes in (secrets, guesses))
    return np.stack([black, np.minimum(hidden, tried).sum(axis=0, dtype=np.int8) - black]).T


def _placed(spare: IntArray, guesses: IntArray, right: IntArray) -> IntArray:
    """A peg earns a white key if the pegs to its left have not used up its colour's spare ones."""
    placed = 2 * right.astype(np.int8)
    for place, colour in enumerate(guesses):
        used = ((guesses[:place] == colour) & ~right[:place]).sum(axis=0, dtype=np.int8)
        is_left = (spare == colour).sum(axis=0, dtype=np.int8) > used
        placed[place] += is_left & ~right[place] & (colour > 0)
    return placed
