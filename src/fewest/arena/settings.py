"""The settings that a tournament and a grading share, which are checked before any bot runs."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random, SystemRandom
from typing import Any

from fewest import games
from fewest.api import check_positive
from fewest.arena.stderr import StderrListener
from fewest.coach.advice import Task
from fewest.core.cores import usable_cores
from fewest.core.game import HOUSE, Game
from fewest.core.guessing import DEVIOUS, HIDER_ANSWERS, GuessingGame
from fewest.core.limits import STRATEGY_SECRETS
from fewest.core.messages import tr
from fewest.core.options import Given, Options
from fewest.core.refusals import Unreadable
from fewest.play.terms import split_table_size

MOST_WORKERS = 256

Progress = Callable[[str, int, int], None]


@dataclass(frozen=True)
class ArenaSettings:
    game: Game[Any]
    options: Options
    seed: int
    timeout: float
    workers: int
    progress: Progress
    overhear: StderrListener | None

    @property
    def table_size(self) -> int:
        return split_table_size(self.game, self.options)[0]

    def start(self, seats: int, opening: str) -> Any:
        """A new game in which the opening, if there is one, has been played."""
        # A play-off can have fewer seats than the options ask for.
        state = self.game.start(split_table_size(self.game, self.options)[1], seats)
        return self.game.play(state, self.game.to_move(state)[0], opening) if opening else state

    def openings(self, count: int, purpose: str = "") -> list[str]:
        """Draws the first moves of `count` games: secrets, deals, or "" if a game has neither.

        Secrets are never repeated, so a board with fewer than `count` gives all that it has.
        """
        if not 1 <= count <= STRATEGY_SECRETS:
            raise Unreadable(
                tr(
                    "sample must be from 1 to {most}, not {value}.",
                    most=STRATEGY_SECRETS,
                    value=str(count),
                )
            )
        random = Random(f"{self.seed} openings {purpose}")
        if not isinstance(self.game, GuessingGame):
            start = self.game.start(self.options, self.table_size)
            is_dealt = HOUSE in self.game.to_move(start)
            return [self.game.house_move(start, random) if is_dealt else "" for _ in range(count)]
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
    progress: Progress | None,
    overhear: StderrListener | None,
) -> ArenaSettings:
    rules = games.game(game)
    options = rules.settle(given)
    for option in (DEVIOUS, HIDER_ANSWERS):
        if options.get(option.name):
            raise Unreadable(
                tr("The arena hides and answers by itself; leave {option} off.", option=option.name)
            )
    check_positive(timeout=timeout, workers=workers)
    if (workers or 0) > MOST_WORKERS:
        raise Unreadable(
            tr(
                "{option} must be at most {most}, not {value}.",
                option="workers",
                most=MOST_WORKERS,
                value=str(workers),
            )
        )
    seed = SystemRandom().randrange(10**9) if seed is None else seed
    workers, progress = workers or usable_cores(), progress or Task.progress
    return ArenaSettings(rules, options, seed, timeout, workers, progress, overhear)
