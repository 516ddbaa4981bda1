"""Draws a dataset's positions, assigns each to a split, and labels it."""

from collections import deque
from collections.abc import Iterator
from hashlib import blake2b
from typing import Any, NamedTuple

from fewest import api, games
from fewest.agents.dataset_parts import DatasetParts, Stage
from fewest.agents.dice import Dice
from fewest.coach.advice import Position
from fewest.core.board import Board
from fewest.core.guessing import board_options
from fewest.core.messages import tr, trn
from fewest.core.options import Given, Option, Options
from fewest.core.refusals import Unreadable

Row = dict[str, Any]

VERSION = 1
LEVELS = {"easy": range(3, 10), "medium": range(10, 30), "hard": range(30, 151)}
"""The number of secrets that are left at each level."""

SIZE = Option("size", "", 1, range(1, 100_001))
_SEED = Option("seed", "", 0, range(2**63))
_SPLIT = Option("split", "", "train", ("train", "test"))
_LEVEL = Option("level", "", "easy", tuple(LEVELS))
_VERSION = Option("dataset_version", "", VERSION, (VERSION,))

_ONE_IN_TEST = 4
_PATIENCE = 2000
"""After so many games in a row with no new position, a level is taken to have no more."""

_AMPLE_SECONDS = 1e6


def dataset_parts(game: str) -> DatasetParts:
    manifest = games.find(game)
    if manifest.dataset is None:
        raise Unreadable(tr("{game} has no dataset.", game=manifest.rules.title))
    return manifest.dataset


def dataset_rows(
    game: str,
    size: int,
    seed: int,
    split: str = "train",
    level: str | None = None,
    options: Given | None = None,
    version: int = VERSION,
) -> Iterator[Row]:
    """Checks the arguments at once, and then makes the rows as they are asked for.

    With no level the rows take the levels in turn, and with no options they vary the board.
    """
    _VERSION.read(version)
    split = str(_SPLIT.read(split))
    levels = list(LEVELS) if level is None else [str(_LEVEL.read(level))]
    dice = Dice(f"{VERSION} {games.find(game).id} {split} {levels} {_SEED.read(seed)}")
    return _RowMaker(game, split, options or {}, dice).rows(int(SIZE.read(size)), levels)


def _digest(*values: object) -> bytes:
    return blake2b(repr(values).encode(), digest_size=8).digest()


class _Drawn(NamedTuple):
    options: Options
    stage: Stage


class _RowMaker:
    def __init__(self, game: str, split: str, given: Given, dice: Dice) -> None:
        self._parts, self._coach = dataset_parts(game), api.guessing_coach(game)
        self._rules, self._split, self._dice = self._coach.rules, split, dice
        boards = [given] if given else self._parts.boards[self._rules.id]
        self._boards = [self._rules.settle(one) for one in boards]
        for options in self._boards:
            self._parts.check_board(self._rules.board(options))
        self._used: set[bytes] = set()

    def rows(self, size: int, levels: list[str]) -> Iterator[Row]:
        made, turn = 0, deque(levels)
        while made < size:
            if not turn:
                raise Unreadable(
                    trn(
                        "Only {count} different position was found. "
                        "Ask for fewer, or choose a larger board or another level.",
                        "Only {count} different positions were found. "
                        "Ask for fewer, or choose a larger board or another level.",
                        made,
                    )
                )
            level = turn.popleft()
            if drawn := next(filter(None, (self._draw(level) for _ in range(_PATIENCE))), None):
                yield self._row(drawn, level)
                made += 1
                turn.append(level)

    def _draw(self, level: str) -> _Drawn | None:
        """Plays a game, and takes one of its positions if that is new and in the split."""
        options = self._dice.pick(self._boards)
        board = self._rules.board(options)
        played = self._parts.play(board, self._dice)
        suitable = [
            stage
            for stage in played
            if stage.left in LEVELS[level] and len(stage.history) < (board.limit or float("inf"))
        ]
        if not suitable:
            return None
        stage = self._dice.pick(suitable)
        name = _digest(board.secret_count, stage.knowledge)
        if name in self._used or self._split_of(board, stage) != self._split:
            return None
        self._used.add(name)
        return _Drawn({**options, **self._parts.looks(options, self._dice)}, stage)

    def _split_of(self, board: Board, stage: Stage) -> str:
        """The seed plays no part, so no test position is in the training set of any seed."""
        likeness = self._parts.likeness(board, stage.knowledge)
        return "train" if int.from_bytes(_digest(likeness)) % _ONE_IN_TEST else "test"

    def _row(self, drawn: _Drawn, level: str) -> Row:
        (options, stage), game = drawn, self._rules.id
        position = Position(game, options, stage.history)
        losses = self._coach.losses(position, None)
        best = [move for move, loss in losses.items() if not loss]
        mean = self._coach.study(position).cost_with(best[0], _AMPLE_SECONDS).mean
        prompt = self._parts.prompt(options, stage.history, self._dice)
        return {
            "id": f"{game}-{_digest(prompt).hex()}",
            "version": VERSION,
            "split": self._split,
            "level": level,
            "game": game,
            "options": board_options(self._rules, options),
            "history": [f"{move}={answer}" for move, answer in stage.history],
            "secret": stage.secret,
            "prompt": prompt,
            "left": stage.left,
            "best": best,
            # The engines divide in different orders, and the file must not depend on the last bit.
            "expected": round(mean * stage.left) / stage.left,
            "losses": losses,
        }
