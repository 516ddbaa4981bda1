"""Plain twins of the engine. They use the rules alone: no bounds, no symmetry, no compiled code."""

from collections import defaultdict
from functools import cache
from math import inf

from fewest.core.board import Turn
from fewest.games.mastermind import rules
from fewest.games.mastermind.notation import COLOUR_SYMBOLS


def board_of(pegs, colours, repeats=True):
    return rules.CodeBoard(pegs, COLOUR_SYMBOLS[:colours], repeats, rows=10)


def options_of(board):
    return {"pegs": board.pegs, "colours": len(board.symbols), "no_repeats": not board.repeats}


@cache
def answer(secret, guess):
    return str(rules.answer(secret, guess))


def fitting(board, history):
    return tuple(
        secret
        for secret in board.secrets()
        if all(board.answer(secret, move) == keys for move, keys in history)
    )


def groups(secrets, guess):
    """By answer, the winning one left out."""
    found = defaultdict(list)
    for secret in secrets:
        if secret != guess:
            found[answer(secret, guess)].append(secret)
    return {keys: tuple(group) for keys, group in found.items()}


@cache
def least_total(board, secrets, guesses=inf):
    if guesses == 0:
        return inf
    if len(secrets) == 1:
        return 1
    return len(secrets) + min(
        sum(least_total(board, group, guesses - 1) for group in split)
        for split in splits(board, secrets)
    )


@cache
def splits(board, secrets):
    """Every way in which a guess tells the secrets apart."""
    every = {frozenset(groups(secrets, guess).values()) for guess in board.secrets()}
    return every - {frozenset([secrets])}


def total_after(board, secrets, guess, guesses=inf):
    rest = groups(secrets, guess).values()
    return len(secrets) + sum(least_total(board, group, guesses - 1) for group in rest)


def guaranteed(board, secrets):
    return next(n for n in range(1, 99) if least_total(board, secrets, n) < inf)


def random_position(board, random, most, least=3):
    """Turns of a truthful game of random guesses that leave between `least` and `most` codes."""
    while True:
        secret, history, left = board.random_secret(random), [], tuple(board.secrets())
        while len(left) > most:
            guess = board.random_secret(random)
            history.append(Turn(guess, board.answer(secret, guess)))
            left = groups(left, guess).get(history[-1].answer, ())
        if len(left) >= least:
            return history, left


def game_lengths(board, tree, secrets=None):
    """How many guesses a strategy tree takes for each secret."""
    lengths = []
    for secret in secrets or board.secrets():
        node, length = tree, 1
        while node["move"] != secret:
            node, length = node["next"][board.answer(secret, node["move"])], length + 1
        lengths.append(length)
    return lengths
