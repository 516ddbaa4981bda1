"""Replays a strategy file against every secret. It uses the rules alone, and no solver."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from fewest.coach.advice import Untrue
from fewest.coach.strategy_file import StrategyFile
from fewest.core.board import Board, Turn
from fewest.core.guessing import GuessingGame
from fewest.core.limits import STRATEGY_DEPTH, STRATEGY_SECRETS
from fewest.core.refusals import Illegal, Refusal, Unreadable

Line = tuple[Turn, ...]


@dataclass(frozen=True)
class Verified:
    secrets: int
    total: int
    worst: int


def replay(rules: GuessingGame, file: StrategyFile) -> Verified:
    """Measures the strategy. Raises `Untrue` if it misses a secret, `Unreadable` if malformed."""
    board = rules.board(rules.settle(file.options))
    if board.secret_count > STRATEGY_SECRETS:
        raise Unreadable(
            f"{rules.title} has {board.secret_count:,} secrets with these options; "
            f"a strategy file covers at most {STRATEGY_SECRETS:,}."
        )
    _check_depth(file.tree)
    lengths = list(_game_lengths(board, file.tree, list(board.secrets()), ()))
    return Verified(len(lengths), sum(lengths), max(lengths))


def _check_depth(tree: object) -> None:
    """Refuses a tree that is too deep, as one that never narrows the secrets is slow to replay."""
    level = [tree]
    for _ in range(STRATEGY_DEPTH):
        branches = [node.get("next") for node in level if isinstance(node, dict)]
        level = [
            node for branch in branches if isinstance(branch, dict) for node in branch.values()
        ]
    if level:
        raise Unreadable(f"The strategy is nested deeper than {STRATEGY_DEPTH} moves.")


def _game_lengths(board: Board, node: object, secrets: list[str], line: Line) -> Iterator[int]:
    """Yields the number of moves that each of the secrets takes."""
    move, branches = _read_node(board, node, line)
    groups = defaultdict(list)
    for secret in secrets:
        groups[board.answer(secret, move)].append(secret)
    for answer, group in groups.items():
        turn = Turn(move, answer)
        longer = (*line, turn)
        if board.solves(turn):
            yield sum(board.is_counted(played.move) for played in longer)
        elif board.ends(turn) or answer not in branches:
            fault = "ends the game unsolved" if board.ends(turn) else "has no move"
            raise Untrue(
                f"The secret {group[0]} is never found: {_at(longer)} the strategy {fault}."
            )
        else:
            yield from _game_lengths(board, branches[answer], group, longer)


def _read_node(board: Board, node: object, line: Line) -> tuple[str, dict[str, Any]]:
    branches = node.get("next", {}) if isinstance(node, dict) else None
    if not (isinstance(node, dict) and isinstance(node.get("move"), str)) or not isinstance(
        branches, dict
    ):
        raise Unreadable(
            f'The entry {_at(line)} is not of the form {{"move": "…", "next": {{…}}}}.'
        )
    try:
        move = board.read_move(node["move"])
        return move, {board.read_answer(move, key): value for key, value in branches.items()}
    except Refusal as refusal:
        fault = Untrue if isinstance(refusal, Illegal) else Unreadable
        raise fault(f"In the entry {_at(line)}: {refusal}") from None


def _at(line: Line) -> str:
    return (
        "after " + " ".join(f"{move}={answer}" for move, answer in line) if line else "at the start"
    )
