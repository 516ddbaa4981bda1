"""Does the work of `fewest solve` on any board."""

from fewest.coach.advice import SEARCHES, Solution, Task
from fewest.coach.any_board.analysis import BoardAnalysis
from fewest.coach.any_board.scope import CoachedBoards
from fewest.coach.plain.strategies import best_tree, solution_of
from fewest.core.guessing import GuessingGame
from fewest.core.limits import STRATEGY_DEPTH
from fewest.core.messages import tr
from fewest.core.options import check_choice
from fewest.core.refusals import Unreadable


def solve(rules: GuessingGame, boards: CoachedBoards, task: Task) -> Solution:
    options = rules.settle(task.options)
    check_choice("strategy", task.strategy, SEARCHES)
    task.refuse_spreading(rules.title)
    answers = boards.answers(options)
    analysis = BoardAnalysis(answers, list(answers.board.secrets()))
    analysis.allow(task.seconds)
    proven = analysis.proven(lambda solver: best_tree(solver, task))
    tree, bound = proven or analysis.greedy_tree(), analysis.columns.lower_bound()
    solution = solution_of(task, options, answers.board, tree, proven is not None, bound)
    if task.wants_tree and (worst := solution.worst or 0) > STRATEGY_DEPTH:
        raise Unreadable(
            tr(
                "This strategy can take {worst} guesses; a strategy file holds {most}.",
                worst=worst,
                most=STRATEGY_DEPTH,
            )
        )
    return solution
