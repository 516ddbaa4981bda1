"""Advice in any position of Master Perry, and the chance that best play has to win."""

from dataclasses import replace

from fewest.coach.advice import BEST_MOVES_LISTED, Advice, Goal, Position, Solution, Task
from fewest.coach.engines import Engine, uses_compiled
from fewest.core.messages import any_of, tr
from fewest.core.refusals import Unreadable, quoted
from fewest.games.perry import values
from fewest.games.perry.answers import check_turns
from fewest.games.perry.plain.searcher import PlainSearcher
from fewest.games.perry.rules import PERRY_GAME, board_for
from fewest.games.perry.searcher import KindSearcher
from fewest.games.perry.values import PerryPosition

# Where a win can be guaranteed the best chance is 1, so one strategy serves both goals.
STRATEGIES = ("optimal", "optimal-worst", "no-retries")


def hint(position: Position, goal: Goal, seconds: float | None) -> Advice:
    """The advice is always exact, and comes so quickly that it needs no time limit."""
    board, turns = board_for(position.options), position.turns
    check_turns(board, turns)
    standing = PerryPosition.after(board, turns, position.engine)
    left = standing.kinds.count()
    if board.is_over(turns):
        solved = board.is_solved(turns)
        if solved:
            note = tr("The game is over: every cell is a Master.")
        else:
            note = tr("The game is over: no guess is left.")
        return Advice(left, None, (), True, win=float(solved), note=note)
    win = float(values.chance(standing))
    best = values.best_guesses(standing, BEST_MOVES_LISTED)
    remark, count = _note(standing, win), values.best_count(standing)
    return Advice(left, best[0], tuple(best), True, win=win, note=remark, best_count=count)


def _note(standing: PerryPosition, win: float) -> str | None:
    guess = values.best_kinds(standing)[1][0]
    if standing.kinds.retries(guess):
        return tr(
            "This guess cannot be the secret: it parks a tile in a cell that cannot hold it, "
            "which lets the other cells try likelier kinds."
        )
    return tr("Even perfect play can lose from here.") if win < 1 else None


def solve(task: Task) -> Solution:
    if task.strategy not in STRATEGIES:
        raise Unreadable(
            tr(
                "{game} has no strategy {text}; choose {choices}.",
                game=PERRY_GAME.title,
                text=quoted(task.strategy),
                choices=any_of(STRATEGIES),
            )
        )
    task.refuse_spreading(PERRY_GAME.title)
    if task.wants_tree:
        raise Unreadable(tr("{game} has no strategy file.", game=PERRY_GAME.title))
    options = dict(PERRY_GAME.settle(task.options))
    options["guesses"] = min(int(options["guesses"]), task.max_guesses or int(options["guesses"]))
    board = board_for(options)
    start = PerryPosition.after(board, ())
    question = start.kinds, board.guesses, board.orientations
    win, guesses = _searcher_without_book(task.engine, retries=True).best(*question)
    fresh, _ = _searcher_without_book(task.engine, retries=False).best(*question)
    first = start.layout(guesses[0], [turns[0] for turns in start.untried])
    solution = Solution(options, optimal=True, first=first, win=win)
    if fresh == win:
        return solution
    if task.strategy == "no-retries":
        # Translators: {chance} is the chance to win, as a fraction.
        note = tr("With retries, {chance} is possible.", chance=win)
        return replace(solution, optimal=False, win=fresh, note=note)
    # Translators: {chance} is the chance to win, as a fraction.
    note = tr("Without retrying a ruled-out kind, the best is {chance}.", chance=fresh)
    return replace(solution, note=note)


def _searcher_without_book(engine: Engine, *, retries: bool) -> KindSearcher:
    if not uses_compiled(engine):
        return PlainSearcher(retries=retries, reads_book=False)
    from fewest.games.perry.solver.searcher import CompiledSearcher

    return CompiledSearcher(retries=retries)
