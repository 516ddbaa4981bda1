"""Whole strategies to click through. The page holds the tree, and asks here about each position."""

from typing import Any, NamedTuple

from fewest import games
from fewest.coach.advice import Position
from fewest.coach.api import solve
from fewest.coach.board_helper import views_along
from fewest.core.board import Turn
from fewest.core.options import either
from fewest.core.refusals import Unreadable, quoted
from fewest.games.casino.cards import CARDS
from fewest.sorts import COMPARISON_SORTS

_SEARCHES = {"optimal": "Best on average", "optimal-worst": "Best at worst"}
_ONE_STEP = {
    "knuth": "Knuth: smallest worst group",
    "expected-size": "Smallest expected group",
    "entropy": "Most information",
    "most-parts": "Most groups",
    "consistent": "Lowest code that fits",
}
_CODES = _SEARCHES | _ONE_STEP | {"pairs": "Pairs", "one-colour": "One colour at a time"}
_SORTS = _SEARCHES | {
    name: CARDS[name].title if name in CARDS else name.replace("-", " ").capitalize()
    for name in COMPARISON_SORTS
}


class Shelved(NamedTuple):
    """A board small enough to be solved while someone waits."""

    title: str
    game: str
    options: dict[str, Any]
    strategies: dict[str, str]


SHELF = {
    "mastermind": Shelved("Mastermind", "mastermind", {}, _CODES),
    "mastermind-3": Shelved("Mastermind, 3 pegs", "mastermind", {"pegs": 3}, _CODES),
    "bulls-and-cows": Shelved("Bulls and Cows", "bulls-and-cows", {}, _SEARCHES | _ONE_STEP),
    "bulls-and-cows-3": Shelved(
        "Bulls and Cows, 3 digits", "bulls-and-cows", {"digits": 3}, _SEARCHES | _ONE_STEP
    ),
    "sorting": Shelved("Sorting", "sorting", {}, _SORTS),
    **{
        f"sorting-{n}": Shelved(f"Sorting, {n} columns", "sorting", {"columns": n}, _SORTS)
        for n in (3, 4, 6)
    },
}


def check_shelved(board: str, strategy: str) -> None:
    if board not in SHELF:
        raise Unreadable(f"There is no board {quoted(board)}; choose {either(list(SHELF))}.")
    if strategy not in (known := list(SHELF[board].strategies)):
        raise Unreadable(f"There is no strategy {quoted(strategy)}; choose {either(known)}.")


def solved(board: str, strategy: str, seconds: float) -> dict[str, Any]:
    """What a strategy file holds, and what the strategy achieves. None needs a time limit."""
    _, game, options, _ = SHELF[board]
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
    board, study = games.guessing_game(position.game).board(position.options), games.study(position)
    move = board.read_move(text)
    return {
        "view": views_along(position)[-1] | {"phase": "answer", "pending": move},
        "figure": {"left": study.left, "picture": study.picture()},
        "uncounted": int(not board.is_counted(next(board.secrets()))),
        "groups": [
            {"answer": answer, "secrets": secrets, "wins": board.solves(Turn(move, answer))}
            for answer, secrets in study.split(move)
        ],
    }
