"""The positions that a strategy reaches, each with the total that it achieves from there."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import log
from typing import NamedTuple

from fewest.coach.optimality import Improvement, history_of
from fewest.coach.verifier import Line, read_node
from fewest.core.board import Board, Turn


class ProofBranch(NamedTuple):
    line: Line
    secrets: list[str]
    move: str
    total: int
    branches: list["ProofBranch"]
    """The positions after the move, the smallest first."""

    def improved(self, move: str, total: int) -> Improvement:
        history, left = history_of(self.line), len(self.secrets)
        return Improvement(history, left, self.move, self.total, move, total)


def groups_of(board: Board, secrets: Sequence[str], move: str) -> dict[Turn, list[str]]:
    """The secrets that the move does not solve, by their answer. The smallest group is first."""
    groups = defaultdict(list)
    for secret in secrets:
        groups[board.answer(secret, move)].append(secret)
    turns = [Turn(move, answer) for answer in sorted(groups, key=lambda one: len(groups[one]))]
    return {turn: groups[turn.answer] for turn in turns if not board.solves(turn)}


def branch_of(board: Board, node: object, secrets: list[str], line: Line = ()) -> ProofBranch:
    """Reads a tree that the verifier has replayed."""
    move, nodes = read_node(board, node, line)
    branches = [
        branch_of(board, nodes[turn.answer], group, (*line, turn))
        for turn, group in groups_of(board, secrets, move).items()
    ]
    return ProofBranch(line, secrets, move, len(secrets) + sum(b.total for b in branches), branches)


def bottom_up(branch: ProofBranch) -> Iterator[ProofBranch]:
    """The branch and all within it, each after those that follow it in play."""
    for inner in branch.branches:
        yield from bottom_up(inner)
    yield branch


def slope_of(root: ProofBranch) -> float:
    """The slope of `typical_total` that fits the strategy's totals best."""
    sized = [(len(one.secrets), one.total) for one in bottom_up(root) if len(one.secrets) > 2]
    spread = sum(size * log(size / 2) for size, _ in sized)
    return sum(total - 1.5 * size for size, total in sized) / (spread or 1)


def typical_total(size: int, slope: float) -> float:
    """An estimate: two secrets take 1.5 moves each, and the mean grows with the logarithm."""
    return size * (1.5 + slope * log(size / 2)) if size > 1 else size
