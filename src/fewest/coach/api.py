"""Checks a question, then puts it to the game's coach."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path

from fewest import games
from fewest.coach import strategy_file
from fewest.coach.advice import Advice, Goal, Position, Solution, Task
from fewest.core.board import Board, Turn
from fewest.core.limits import HINT_TURNS
from fewest.core.options import Given
from fewest.core.refusals import Refusal, Unreadable, quoted

GOALS: dict[str, Goal] = {"expected": "expected", "worst": "worst"}


def hint(
    game: str,
    turns: Iterable[str] = (),
    *,
    goal: str = "expected",
    seconds: float | None = None,
    **options: object,
) -> Advice:
    """Advice after turns such as `"1122=1,0"`. Raises `Contradiction` if no secret fits them."""
    rules = games.guessing_game(game)
    if goal.lower() not in GOALS:
        raise Unreadable(f"goal must be expected or worst, not {quoted(goal)}.")
    check_positive(seconds=seconds)
    position = read_position(rules.id, options, [turns] if isinstance(turns, str) else list(turns))
    return games.coach(game).hint(position, GOALS[goal.lower()], seconds)


def read_position(game: str, given: Given, texts: Sequence[str]) -> Position:
    rules = games.guessing_game(game)
    options = rules.settle(given)
    return Position(rules.id, options, _read_turns(rules.board(options), texts))


def _read_turns(board: Board, texts: Sequence[str]) -> tuple[Turn, ...]:
    if len(texts) > HINT_TURNS:
        raise Unreadable(f"A position has at most {HINT_TURNS} turns, not {len(texts)}.")
    turns = []
    for number, text in enumerate(texts, 1):
        try:
            turns.append(board.read_turn(text))
        except Refusal as refusal:
            raise type(refusal)(f"Turn {number}: {refusal}") from None
    return tuple(turns)


def solve(
    game: str,
    strategy: str = "optimal",
    *,
    max_guesses: int | None = None,
    threads: int | None = None,
    scheduler: str | None = None,
    seconds: float | None = None,
    table_mb: int | None = None,
    checkpoint: str | PathLike[str] | None = None,
    out: str | PathLike[str] | None = None,
    progress: Callable[[str, int, int], None] | None = None,
    **options: object,
) -> Solution:
    """Build a whole strategy, and write it to the file `out` if one is named."""
    rules = games.guessing_game(game)
    check_positive(max_guesses=max_guesses, threads=threads, seconds=seconds, table_mb=table_mb)
    if out is not None:
        strategy_file.check_writable(Path(out))
    task = Task(
        rules.id,
        options,
        strategy.strip().lower(),
        max_guesses=max_guesses,
        threads=threads,
        scheduler=scheduler,
        seconds=seconds,
        table_mb=table_mb,
        checkpoint=None if checkpoint is None else Path(checkpoint),
        wants_tree=out is not None,
    )
    solution = games.coach(game).solve(replace(task, progress=progress) if progress else task)
    if out is not None:
        strategy_file.write(Path(out), rules.id, solution)
    return solution


def check_positive(**values: float | None) -> None:
    for name, value in values.items():
        if value is not None and not 0 < value < float("inf"):
            raise Unreadable(f"{name} must be a number above 0, not {value}.")
