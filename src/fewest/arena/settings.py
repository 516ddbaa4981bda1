"""What a tournament and a grading both settle before any bot runs."""

import os
from dataclasses import dataclass
from random import Random, SystemRandom
from typing import Any

from fewest import games
from fewest.api import check_positive
from fewest.arena.stderr import StderrListener
from fewest.core.game import Game
from fewest.core.guessing import DEVIOUS, HIDER_ANSWERS, GuessingGame
from fewest.core.limits import STRATEGY_SECRETS
from fewest.core.options import Given, Options
from fewest.core.refusals import Unreadable

MOST_WORKERS = 256


@dataclass(frozen=True)
class ArenaSettings:
    game: Game[Any]
    options: Options
    seed: int
    timeout: float
    workers: int
    overhear: StderrListener | None

    @property
    def table_size(self) -> int:
        return int(self.options.get("players", 2))

    def start(self, seats: int, opening: str) -> Any:
        """A game after its first move, which is chance: the secret, or the deal."""
        state = self.game.start({k: v for k, v in self.options.items() if k != "players"}, seats)
        return self.game.play(state, self.game.to_move(state)[0], opening)

    def openings(self, count: int, purpose: str = "") -> list[str]:
        """So many deals; or so many different secrets, and all of them if there are no more."""
        if not 1 <= count <= STRATEGY_SECRETS:
            raise Unreadable(f"sample must be from 1 to {STRATEGY_SECRETS:,}, not {count}.")
        random = Random(f"{self.seed} openings {purpose}")
        if not isinstance(self.game, GuessingGame):
            start = self.game.start(self.options, self.table_size)
            return [self.game.house_move(start, random) for _ in range(count)]
        board = self.game.board(self.options)
        if board.secret_count <= 2 * count:
            return random.sample(list(board.secrets()), min(count, board.secret_count))
        drawn: dict[str, None] = {}
        while len(drawn) < count:
            drawn[board.random_secret(random)] = None
        return list(drawn)


def read_settings(
    game: str,
    given: Given,
    seed: int | None,
    timeout: float,
    workers: int | None,
    overhear: StderrListener | None,
) -> ArenaSettings:
    rules = games.game(game)
    options = rules.settle(given)
    for option in (DEVIOUS, HIDER_ANSWERS):
        if options.get(option.name):
            raise Unreadable(f"The arena hides and answers by itself; leave {option.name} off.")
    check_positive(timeout=timeout, workers=workers)
    if (workers or 0) > MOST_WORKERS:
        raise Unreadable(f"workers must be at most {MOST_WORKERS}, not {workers}.")
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    seed = SystemRandom().randrange(10**9) if seed is None else seed
    return ArenaSettings(rules, options, seed, timeout, workers or cores or 1, overhear)
