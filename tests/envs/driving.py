"""Ways to make and drive the environments in tests."""

from random import Random

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import data_equivalence

import fewest.envs  # noqa: F401

BOARDS = [
    ("Mastermind", {}),
    ("Mastermind", {"pegs": 2, "colours": 2, "rows": 1}),
    ("Mastermind", {"pegs": 3, "colors": 3, "no_repeats": True, "by_piece": True}),
    ("Mastermind", {"pegs": 8, "colours": 10, "rows": 3}),
    ("Mastermind", {"game": "bulls-and-cows", "digits": 3}),
    ("Sorting", {}),
    ("Sorting", {"columns": 3, "by_piece": True}),
    ("Sorting", {"columns": 10}),
]
PERRY_BOARDS = [("Perry", {}), ("Perry", {"orientations": 1, "guesses": 2})]


def make(name, **options):
    return gymnasium.make(f"fewest/{name}-v0", **options)


def play(env, move):
    """The result of the move's last step."""
    return [env.step(action) for action in env.unwrapped.actions_for(move)][-1]


def any_legal(mask, random):
    return random.choice(np.flatnonzero(mask))


def random_episode(env, seed, **options):
    """The result of the reset, and of each step."""
    random, results = Random(seed), [env.reset(seed=seed, options=options)]
    while len(results) == 1 or not any(results[-1][2:4]):
        results.append(env.step(any_legal(results[-1][-1]["action_mask"], random)))
    return results


def same(one, other):
    return data_equivalence(one, other, exact=True)
