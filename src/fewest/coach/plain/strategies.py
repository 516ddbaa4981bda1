"""Does a `Task` with the plain solver, and measures a strategy by playing it."""

from collections import Counter
from collections.abc import Iterable

from fewest.coach.advice import SEARCHES, Node, Solution, Task, Untrue
from fewest.coach.plain.solver import PlainSolver
from fewest.core.board import Board
from fewest.core.messages import tr, trn
from fewest.core.options import Options
from fewest.core.refusals import Refusal


def best_tree(solver: PlainSolver, task: Task) -> Node:
    """The proven strategy for one of `SEARCHES`."""
    most = task.max_guesses
    if task.strategy == "optimal-worst":
        most = min(solver.guaranteed(), most or solver.guaranteed())
    if (tree := solver.tree(most)) is None:
        raise Untrue(
            trn(
                "No strategy finds every secret within {count} guess.",
                "No strategy finds every secret within {count} guesses.",
                most or 0,
            )
        )
    return tree


def solution_of(
    task: Task,
    options: Options,
    board: Board,
    tree: Node,
    is_proven: bool,
    bound: int | None = None,
) -> Solution:
    """What the strategy achieves. `bound` is a total that no strategy is below."""
    found = Counter(game_lengths(board, tree, board.secrets()))
    total, worst = sum(length * secrets for length, secrets in found.items()), max(found)
    if task.max_guesses and worst > task.max_guesses:
        raise Refusal(
            trn(
                "No strategy within {count} guess was found in the time, nor was one ruled out.",
                "No strategy within {count} guesses was found in the time, nor was one ruled out.",
                task.max_guesses,
            )
        )
    bound = None if task.strategy != "optimal" else total if is_proven else bound
    is_optimal = is_proven or bound == total
    return Solution(
        options,
        optimal=is_optimal,
        secrets=found.total(),
        total=total,
        worst=worst,
        histogram=tuple(found[length] for length in range(1, worst + 1)),
        first=tree["move"],
        lower_bound=bound,
        note=_note(task, is_optimal),
        tree=lambda: tree,
    )


def game_lengths(board: Board, tree: Node, secrets: Iterable[str]) -> list[int]:
    """How many moves the strategy takes to find each of the secrets."""
    lengths = []
    for secret in secrets:
        node, length = tree, 1
        while node := node["next"].get(board.answer(secret, node["move"])):
            length += 1
        lengths.append(length)
    return lengths


def _note(task: Task, is_optimal: bool) -> str | None:
    if task.strategy in SEARCHES and not is_optimal:
        return tr("The search stopped before a proof; this is the best strategy found.")
    if task.strategy == "optimal-worst":
        return tr("What is proven is the worst case, and the least total that keeps to it.")
    return None
