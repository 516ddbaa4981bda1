"""Whole strategies to click through. The page holds the tree, and asks here about each position."""

from typing import Any

from fewest.api import guessing_coach, solve
from fewest.coach.advice import Position
from fewest.core.board import Turn
from fewest.games.course import course


def solved(board: str, strategy: str) -> dict[str, Any]:
    """What a strategy file holds, and what the strategy achieves."""
    _, _, game, options, _ = course().boards[board]
    solution = solve(game, strategy, threads=1, **options)
    return {
        "game": game,
        "options": options,
        "tree": solution.tree and solution.tree(),
        "histogram": solution.histogram,
    }


def fork(position: Position, text: str) -> dict[str, Any]:
    """The board with the move on it, what is left, and how the move's answers divide that.

    `uncounted` is 1 in a game whose last move, naming the secret, is free.
    """
    coach = guessing_coach(position.game)
    study = coach.study(position)
    board = study.board
    move = board.read_move(text)
    return {
        "view": coach.views_along(position)[-1] | {"phase": "answer", "pending": move},
        "figure": {"left": study.left, "picture": study.picture()},
        "uncounted": int(not board.is_counted(next(board.secrets()))),
        "groups": [
            {"answer": answer, "secrets": secrets, "wins": board.solves(Turn(move, answer))}
            for answer, secrets in study.split(move)
        ],
    }
