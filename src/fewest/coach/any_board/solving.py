"""Does the work of `fewest solve` on any board."""

from collections import Counter

from fewest.coach.advice import Node, Solution, Task, Untrue
from fewest.coach.any_board.analysis import BoardAnalysis
from fewest.coach.any_board.scope import CoachedBoards
from fewest.coach.plain.solver import PlainSolver
from fewest.core.guessing import GuessingGame
from fewest.core.limits import STRATEGY_DEPTH
from fewest.core.options import check_choice
from fewest.core.refusals import Refusal, Unreadable
from fewest.core.text import counted

STRATEGIES = ("optimal", "optimal-worst")


def solve(rules: GuessingGame, boards: CoachedBoards, task: Task) -> Solution:
    options = rules.settle(task.options)
    check_choice("strategy", task.strategy, STRATEGIES)
    task.refuse_spreading(rules.title)
    answers = boards.answers(options)
    analysis = BoardAnalysis(answers, list(answers.board.secrets()))
    analysis.allow(task.seconds)
    proven = analysis.proven(lambda solver: _best_tree(solver, task))
    tree = proven or analysis.greedy_tree()
    lengths = analysis.lengths(tree)
    total, worst = sum(lengths), max(lengths)
    if task.max_guesses and worst > task.max_guesses:
        within = counted(task.max_guesses, "guess", "guesses")
        raise Refusal(f"No strategy within {within} was found in the time, nor was one ruled out.")
    if task.wants_tree and worst > STRATEGY_DEPTH:
        raise Unreadable(
            f"This strategy can take {worst:,} guesses; a strategy file holds {STRATEGY_DEPTH}."
        )
    bound = None
    if task.strategy == "optimal":
        bound = total if proven else analysis.columns.lower_bound()
    found = Counter(lengths)
    is_optimal = bool(proven) or bound == total
    return Solution(
        options,
        optimal=is_optimal,
        secrets=len(lengths),
        total=total,
        worst=worst,
        histogram=tuple(found[length] for length in range(1, worst + 1)),
        first=tree["move"],
        lower_bound=bound,
        note=_note(task, is_optimal),
        tree=lambda: tree,
    )


def _best_tree(solver: PlainSolver, task: Task) -> Node:
    most = task.max_guesses
    if task.strategy == "optimal-worst":
        most = min(solver.guaranteed(), most or solver.guaranteed())
    if (tree := solver.tree(most)) is None:
        within = counted(most or 0, "guess", "guesses")
        raise Untrue(f"No strategy finds every secret within {within}.")
    return tree


def _note(task: Task, is_optimal: bool) -> str | None:
    if not is_optimal:
        return "The search stopped before a proof; this is the best strategy found."
    if task.strategy == "optimal-worst":
        return "What is proven is the worst case, and the least total that keeps to it."
    return None
