"""Seeded games of the easy player, so that every version is given the same ones."""

from collections.abc import Iterator
from itertools import count
from random import Random
from typing import Any, NamedTuple

import fewest

FIVE_BY_EIGHT: dict[str, Any] = {"pegs": 5, "colours": 8}


class EasyGame(NamedTuple):
    game: str
    options: dict[str, Any]
    secret: str
    moves: list[str]


def easy_games(game: str, secret: str | None = None, **options: Any) -> Iterator[EasyGame]:
    """Endless games, against this secret or against a random one each."""
    rules, bot = fewest.game(game), fewest.bot(game, "easy")
    for seed in count():
        random, state = Random(seed), rules.start(options)
        hidden = secret or bot(rules.view(state, 0), random)
        state, moves = rules.play(state, 0, hidden), []
        while rules.to_move(state):
            moves.append(bot(rules.view(state, 1), random))
            state = rules.play(state, 1, moves[-1])
        yield EasyGame(game, options, hidden, moves)
