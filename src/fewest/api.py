"""The coach by a game's name. Each function checks its arguments, then asks the game's coach."""

import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Literal, overload

from fewest import games
from fewest.coach import strategy_file, verifier
from fewest.coach.advice import Advice, Goal, Position, Solution, Task, ignore_progress
from fewest.coach.engines import ENGINES, Engine
from fewest.coach.guessing import GuessingCoach
from fewest.coach.optimality import Optimality, ProofTask, Prover, optimality
from fewest.coach.protocol import REVIEW_SECONDS, Coach
from fewest.coach.reviewing import Review
from fewest.core.board import Board, Turn
from fewest.core.files import check_writable
from fewest.core.limits import HINT_TURNS
from fewest.core.messages import tr
from fewest.core.options import Given
from fewest.core.refusals import Illegal, Refusal, Unreadable, quoted

GOALS: dict[str, Goal] = {"expected": "expected", "worst": "worst"}
ALL_MOVES_SECONDS = 60.0


def coach(game: str) -> Coach:
    """The coach of the game with this id. A game that has none is refused."""
    manifest = games.find(game)
    if manifest.coach is None:
        raise Unreadable(
            tr("{game} has no coach, so this does not apply to it.", game=manifest.rules.title)
        )
    return manifest.coach


def guessing_coach(game: str) -> GuessingCoach:
    """The coach of a guessing game, which can also solve it and advise in any position."""
    rules = games.guessing_game(game)
    if not isinstance(found := coach(game), GuessingCoach):
        raise Unreadable(
            tr("{game} has no solver, so this does not apply to it.", game=rules.title)
        )
    return found


def hint(
    game: str,
    turns: Iterable[str] = (),
    *,
    goal: str = "expected",
    seconds: float | None = None,
    engine: str = "auto",
    all: bool = False,
    **options: object,
) -> Advice:
    """Advises after turns such as `"1122=1,0"`. Raises `Contradiction` if no secret fits them.

    With `all`, the advice also has the exact loss of every legal move.
    """
    adviser = guessing_coach(game)
    if goal.lower() not in GOALS:
        # Translators: "goal", "expected" and "worst" are typed, so they stay as they are.
        raise Unreadable(tr("goal must be expected or worst, not {text}.", text=quoted(goal)))
    check_positive(seconds=seconds)
    position = read_position(game, options, [turns] if isinstance(turns, str) else list(turns))
    position = replace(position, engine=_engine(engine))
    if not all:
        return adviser.hint(position, GOALS[goal.lower()], seconds)
    seconds = seconds or ALL_MOVES_SECONDS
    losses = adviser.losses(position, seconds)
    return replace(adviser.hint(position, GOALS[goal.lower()], seconds), losses=losses)


def _engine(name: str) -> Engine:
    if name.lower() not in ENGINES:
        # Translators: "engine" and its three values are typed, so they stay as they are.
        raise Unreadable(
            tr("engine must be auto, plain or compiled, not {text}.", text=quoted(name))
        )
    return ENGINES[name.lower()]


def read_position(game: str, given: Given, texts: Sequence[str]) -> Position:
    """Reads options, and turns written as MOVE=ANSWER, without checking that a secret fits."""
    rules = games.guessing_game(game)
    options = rules.settle(given)
    board = rules.board(options)
    if len(texts) > HINT_TURNS:
        raise Unreadable(
            tr(
                "A position has at most {most} turns, not {given}.",
                most=HINT_TURNS,
                given=str(len(texts)),
            )
        )
    turns = []
    for number, text in enumerate(texts, 1):
        try:
            turns.append(board.read_turn(text))
        except Refusal as refusal:
            reason = tr("Turn {turn}: {reason}", turn=number, reason=refusal.message)
            raise type(refusal)(reason) from None
    return Position(rules.id, options, tuple(turns))


def review(
    game: str,
    secret: str,
    moves: Iterable[str] = (),
    *,
    seconds: float | None = None,
    **options: object,
) -> Review:
    """Grades the moves that were made against a secret.

    Values that cannot be proven within about `seconds` are estimated, and are marked as such.
    """
    reviewer = guessing_coach(game)
    check_positive(seconds=seconds)
    end = play_moves(game, options, secret, [moves] if isinstance(moves, str) else list(moves))
    return reviewer.review_position(end, seconds or REVIEW_SECONDS)


def play_moves(game: str, given: Given, secret: str, texts: Sequence[str]) -> Position:
    """The position that these moves reach, with the answers that the secret gives them."""
    rules = games.guessing_game(game)
    options = rules.settle(given)
    board = rules.board(options)
    if len(texts) > HINT_TURNS:
        raise Unreadable(
            tr(
                "A game has at most {most} moves, not {given}.",
                most=HINT_TURNS,
                given=str(len(texts)),
            )
        )
    try:
        secret = board.read_secret(secret)
    except Refusal as refusal:
        raise type(refusal)(tr("The secret: {reason}", reason=refusal.message)) from None
    turns: list[Turn] = []
    for number, text in enumerate(texts, 1):
        try:
            if board.is_over(turns):
                raise Illegal(tr("The game was already over."))
            board.check_move(turns, move := board.read_move(text))
            turns.append(Turn(move, board.answer(secret, move)))
        except Refusal as refusal:
            reason = tr("Move {number}: {reason}", number=number, reason=refusal.message)
            raise type(refusal)(reason) from None
    return Position(rules.id, options, tuple(turns))


def solve(
    game: str,
    strategy: str = "optimal",
    *,
    engine: str = "auto",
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
    """Builds a whole strategy, and writes it to the file `out` if one is named."""
    solver = guessing_coach(game)
    check_positive(max_guesses=max_guesses, threads=threads, seconds=seconds, table_mb=table_mb)
    if out is not None:
        check_writable(Path(out))
    task = Task(
        options,
        strategy.strip().lower(),
        engine=_engine(engine),
        max_guesses=max_guesses,
        threads=threads,
        scheduler=scheduler,
        seconds=seconds,
        table_mb=table_mb,
        checkpoint=None if checkpoint is None else Path(checkpoint),
        wants_tree=out is not None,
        progress=progress or ignore_progress,
    )
    solution = solver.solve(task)
    if out is not None:
        strategy_file.write(Path(out), solver.rules, solution)
    return solution


@overload
def verify(path: str | PathLike[str]) -> verifier.Verified: ...


@overload
def verify(
    path: str | PathLike[str],
    *,
    optimal: Literal[True],
    threads: int | None = None,
    seconds: float | None = None,
    table_mb: int | None = None,
    progress: Callable[[str, int, int], None] | None = None,
) -> Optimality: ...


@overload
def verify(
    path: str | PathLike[str],
    *,
    optimal: bool,
    threads: int | None = None,
    seconds: float | None = None,
    table_mb: int | None = None,
    progress: Callable[[str, int, int], None] | None = None,
) -> verifier.Verified: ...


def verify(
    path: str | PathLike[str],
    *,
    optimal: bool = False,
    threads: int | None = None,
    seconds: float | None = None,
    table_mb: int | None = None,
    progress: Callable[[str, int, int], None] | None = None,
) -> verifier.Verified:
    """Replays a strategy file against every secret, using the game's rules alone.

    Raises `Untrue` if the strategy misses a secret, and `Unreadable` if the file is malformed.
    With `optimal`, the plain solver also proves that no strategy has a lower total, or says where
    one does better. If it can do neither, it raises a `Refusal`.
    """
    limits = {"threads": threads, "seconds": seconds, "table_mb": table_mb}
    check_positive(**limits)
    if not optimal and (given := [name for name, value in limits.items() if value is not None]):
        # Translators: "optimal" is typed, so it stays as it is.
        raise Unreadable(tr("{option} applies only together with optimal.", option=given[0]))
    deadline = seconds and time.monotonic() + seconds
    file = strategy_file.read(Path(path))
    rules = games.guessing_game(file.game)
    if not optimal:
        return verifier.replay(rules, file)
    prove = _prover(file.game, rules.board(rules.settle(file.options)))
    verified = verifier.replay(rules, file)
    task = ProofTask(file.tree, threads, deadline, table_mb, progress or ignore_progress)
    return optimality(verified, prove, task)


def _prover(game: str, board: Board) -> Prover:
    from fewest.coach.any_board.proving import board_prover

    found = games.find(game).coach
    own = found.prover if isinstance(found, GuessingCoach) else None
    return (own or board_prover)(board)


def warm_up(game: str) -> None:
    """Loads the game's coach, if it has one, ahead of the first question."""
    if found := games.find(game).coach:
        found.warm_up()


def check_positive(**values: float | None) -> None:
    """Refuses any value that is given and is not a finite number above 0."""
    for name, value in values.items():
        if value is not None and not 0 < value < float("inf"):
            raise Unreadable(
                tr("{option} must be a number above 0, not {given}.", option=name, given=str(value))
            )
