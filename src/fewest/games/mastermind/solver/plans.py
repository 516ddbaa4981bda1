"""A plan is a strategy held as an array, with one row for each guess.

Each row is followed by the rows that continue from it, depth first.
"""

from collections.abc import Mapping

import numpy as np

from fewest.coach.advice import Node
from fewest.games.mastermind.rules import CodeBoard
from fewest.games.mastermind.solver.codes.encoding import answer_keys, code_text
from fewest.kernels import Ints

Plan = Ints

DEPTH, ANSWER, GUESS, WINS = range(4)
"""A row holds the number of earlier guesses, the last answer, the guess, and 1 if it can win."""

COLUMNS = 4


def joined(guess: int, wins: bool, replies: Mapping[int, Plan]) -> Plan:
    """Build the plan that starts with a guess, and then follows the reply for its answer."""
    rows = [np.array([[0, 0, guess, wins]])]
    for answer, reply in sorted(replies.items()):
        deeper = reply.copy()
        deeper[:, DEPTH] += 1
        deeper[0, ANSWER] = answer
        rows.append(deeper)
    return np.concatenate(rows)


def replies(plan: Plan) -> dict[int, Plan]:
    """Take a plan apart into the plans that follow its first guess, keyed by answer."""
    rest = plan[1:].copy()
    rest[:, DEPTH] -= 1
    parts = np.split(rest, np.flatnonzero(rest[:, DEPTH] == 0))[1:]
    return {int(part[0, ANSWER]): part for part in parts}


def secrets(plan: Plan) -> int:
    return int(plan[:, WINS].sum())


def histogram(plan: Plan) -> tuple[int, ...]:
    return tuple(np.bincount(plan[plan[:, WINS] == 1, DEPTH]).tolist())


def total(plan: Plan) -> int:
    return int((plan[:, DEPTH] + 1) @ plan[:, WINS])


def worst(plan: Plan) -> int:
    return int(plan[:, DEPTH].max()) + 1


def tree(board: CodeBoard, plan: Plan) -> Node:
    path: list[Node] = []
    for depth, answer, guess, _ in plan.tolist():
        node: Node = {"move": code_text(board, guess), "next": {}}
        if depth:
            path[depth - 1]["next"][str(answer_keys(answer))] = node
        path[depth:] = [node]
    return path[0]
