"""Q-learning teaches itself the four-column Sorting game, from the score alone.

Run `python examples/learner.py [--episodes N] [--seed N]`. It needs the `envs` extra.
"""

import argparse
from itertools import permutations
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

import fewest.envs

GAME, COLUMNS, QUESTIONS = "fewest/Sorting-v0", 4, 6
GAMES_AT_ONCE, EXPLORING, REPORTS = 64, 0.2, 10

Array = NDArray[Any]


class Learner:
    """A table of values, with a row for each set of answers and a column for each action."""

    def __init__(self, actions: int) -> None:
        # Starting at the top score makes it try every action before it settles.
        self.values = np.full((3**QUESTIONS, actions), float(QUESTIONS))
        self.tries = np.zeros(self.values.shape)

    def rows(self, observations: Array) -> Array:
        return np.asarray(observations[..., :QUESTIONS] @ 3 ** np.arange(QUESTIONS))

    def options(self, observations: Array) -> Array:
        """Each action's value. No question is asked twice, so the answers alone are the state."""
        values: Array = self.values.take(self.rows(observations), axis=0)
        values[..., :QUESTIONS][observations[..., :QUESTIONS] > 0] = -np.inf
        return values

    def learn(self, observations: Array, actions: Array, targets: Array) -> None:
        cells = self.rows(observations), actions
        np.add.at(self.tries, cells, 1)
        np.add.at(self.values, cells, (targets - self.values[cells]) / self.tries[cells] ** 0.8)


def grade(learner: Learner) -> tuple[float, float]:
    """Over every secret, without exploring: the mean score, and the mean loss against best play."""
    env = gymnasium.make(GAME, columns=COLUMNS, loss=True)
    secrets = ["".join(order) for order in permutations("0123")]
    score = loss = 0.0
    for secret in secrets:
        (observation, info), over = env.reset(options={"secret": secret}), False
        while not over:
            observation, reward, over, _, info = env.step(learner.options(observation).argmax())
            score, loss = score + float(reward), loss + info["loss"]
    return score / len(secrets), loss / len(secrets)


def train(episodes: int, seed: int) -> None:
    envs = gymnasium.make_vec(GAME, GAMES_AT_ONCE, columns=COLUMNS, autoreset_mode="SameStep")
    observations, infos = envs.reset(seed=seed)
    learner, random = Learner(infos["action_mask"].shape[1]), np.random.default_rng(seed)
    played = 0
    print("episodes  score  loss")
    for report in range(REPORTS + 1):
        while played < episodes * report / REPORTS:
            options = learner.options(observations)
            at_random = (random.random(options.shape) * np.isfinite(options)).argmax(axis=1)
            explores = random.random(GAMES_AT_ONCE) < EXPLORING
            actions = np.where(explores, at_random, options.argmax(axis=1))
            after, rewards, over, _, _ = envs.step(actions)
            targets = np.where(over, rewards, learner.options(after).max(axis=1))
            learner.learn(observations, actions, targets)
            observations, played = after, played + over.sum()
        score, loss = grade(learner)
        print(f"{played:8} {score:6.3f} {loss:5.3f}")
    par = fewest.hint("sorting", columns=COLUMNS).expected or 0
    print(f"Perfect play scores {QUESTIONS - par:.3f}.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--episodes", type=int, default=500_000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    train(arguments.episodes, arguments.seed)
